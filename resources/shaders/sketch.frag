uniform sampler2D picture;
uniform float sharpens;
in vec2 uv;
in vec4 tint;
out vec4 result;

void main() {
    result = texture(picture, uv);
    if (sharpens > 0.0) {
        // An enlarged letter keeps an edge of one pixel.
        float texelsAPixel = fwidth(uv.x) * float(textureSize(picture, 0).x);
        result.a = clamp((result.a - 0.5) / clamp(texelsAPixel, 0.1, 1.0) + 0.5, 0.0, 1.0);
    }
    result *= tint;
}
