#include "planet_scene.glsl"
uniform vec2 field;
out vec3 sight;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    sight = fromCamera * vec3(corner * field, -1.0);
    gl_Position = vec4(corner, 1.0, 1.0);
}
