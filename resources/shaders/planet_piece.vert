layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 3) in vec4 colour;
uniform mat4 viewProjection;
out vec3 lit;

void main() {
    lit = colour.rgb * (0.62 + 0.42 * max(dot(normal, vec3(-0.45, 0.75, 0.48)), 0.0));
    gl_Position = viewProjection * vec4(position, 1.0);
}
