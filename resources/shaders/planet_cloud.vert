#include "planet_scene.glsl"
layout(location = 0) in vec3 position;
uniform mat4 placing;
out vec3 local;
out vec3 place;

void main() {
    local = position;
    place = (placing * vec4(position, 1.0)).xyz;
    gl_Position = viewProjection * vec4(place, 1.0);
}
