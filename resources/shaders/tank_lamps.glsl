// The light of shots and explosions: for each pixel at full quality, and otherwise for each vertex.
uniform int lightCount;
uniform vec4 lightPlaces[8]; // The last is one over the square of the reach.
uniform vec4 lightColours[8];

vec3 lamplight(vec3 point, vec3 facing) {
    vec3 light = vec3(0.0);
    for (int index = 0; index < lightCount; ++index) {
        vec3 toLight = lightPlaces[index].xyz - point;
        float square = dot(toLight, toLight);
        float near = max(1.0 - square * lightPlaces[index].w, 0.0);
        light += lightColours[index].rgb * near * near * (0.6 + 0.4 * dot(facing, toLight) * inversesqrt(square + 0.01));
    }
    return light;
}
