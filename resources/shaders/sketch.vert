layout(location = 0) in vec2 position;
layout(location = 1) in vec2 pictureUv;
layout(location = 2) in vec4 colour;
uniform vec2 frameSize;
uniform vec2 uvSize;
out vec2 uv;
out vec4 tint;

void main() {
    uv = pictureUv / uvSize;
    tint = colour;
    gl_Position = vec4((position / frameSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
