#include "planet_scene.glsl"
// Its centre and its radius.
uniform vec4 moon;
out vec2 disc;

void main() {
    disc = vec2(gl_VertexID == 1 ? 2.5 : -1.03, gl_VertexID == 2 ? 2.5 : -1.03);
    gl_Position = viewProjection * vec4(moon.xyz + fromCamera * vec3(disc * moon.w, 0.0), 1.0);
}
