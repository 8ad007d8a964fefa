uniform sampler2D clouds;
// Where the clouds thin out, and how far around, in pixels.
uniform vec3 pointer;
in vec2 uv;
out vec4 result;

void main() {
    vec2 away = (gl_FragCoord.xy - pointer.xy) / pointer.z;
    result = texture(clouds, uv) * clamp(dot(away, away), 0.1, 1.0);
}
