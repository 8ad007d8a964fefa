#include "planet_scene.glsl"
uniform mat3 fromCamera;
// Its centre and its radius.
uniform vec4 moon;
out vec2 disc;

void main() {
    disc = vec2(gl_VertexID == 1 ? 4.0 : -1.1, gl_VertexID == 2 ? 4.0 : -1.1);
    gl_Position = viewProjection * vec4(moon.xyz + fromCamera * vec3(disc * moon.w, 0.0), 1.0);
}
