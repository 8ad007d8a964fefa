// Enlarges a picture so that its pixels stay sharp and all of one size: only the screen pixels on a seam are blended.
uniform sampler2D picture;
uniform vec2 texels;
uniform vec2 zoom;
in vec2 uv;
out vec4 result;

void main() {
    vec2 at = vec2(uv.x, 1.0 - uv.y) * texels;
    vec2 seam = floor(at + 0.5);
    result = texture(picture, (seam + clamp((at - seam) * zoom, -0.5, 0.5)) / texels);
}
