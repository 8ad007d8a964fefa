// Where one vertex of one instance lies. The rows are those of the instance's matrix.
layout(location = 0) in vec3 position;
layout(location = 4) in vec4 rowX;
layout(location = 5) in vec4 rowY;
layout(location = 6) in vec4 rowZ;
uniform mat4 viewProjection;

vec3 placed(vec4 local) {
    return vec3(dot(rowX, local), dot(rowY, local), dot(rowZ, local));
}
