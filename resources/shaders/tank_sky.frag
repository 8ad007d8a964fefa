uniform sampler2D sky;
uniform vec3 tint;
in vec3 way;
out vec4 result;

void main() {
    vec2 angles = vec2(atan(way.x, way.z), atan(way.y, length(way.xz)));
    result = vec4(texture(sky, vec2(0.5, 0.5) + angles * vec2(0.15915, -0.315)).rgb * tint, 1.0);
}
