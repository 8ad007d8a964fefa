#include "planet_scene.glsl"
layout(location = 0) in vec3 position;
uniform mat4 placing;
out vec3 local;

void main() {
    local = position;
    gl_Position = viewProjection * (placing * vec4(position, 1.0));
}
