// What Scene::apply sets. Colours are squared, as light.
uniform mat4 viewProjection;
uniform mat3 fromCamera;
uniform mat4 cloudView;
uniform mat4 shadowMatrix;
uniform vec3 eye;
uniform vec3 sun;
uniform float seconds;
uniform float spacing;
uniform float heightStep;
uniform float snowLine;
uniform float shadowStrength;
uniform float shadowTexel;
uniform vec3 sunColour;
uniform vec3 airColour;
uniform vec3 seaColour;
uniform vec3 shallowsColour;
uniform vec3 sandColour;
uniform vec3 grassColour;
uniform vec3 leafColour;
uniform vec3 rockColour;
uniform vec3 foamColour;
uniform vec3 snowColour;
uniform vec3 iceColour;
uniform vec3 cloudColour;
uniform vec3 wallColour;
uniform vec3 roofColour;
uniform float seaGlow;

// Like smoothstep, but cheaper, and the ends may come in either order.
float ramp(float from, float to, float value) {
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

// 1 by day and 0 by night, given the sine of the sun's height.
float daylight(float sunHeight) {
    return smoothstep(-0.1, 0.22, sunHeight);
}

// It reddens toward dusk.
vec3 sunlight(float sunHeight) {
    return sunColour * mix(vec3(1.08, 0.62, 0.36), vec3(1.0), ramp(-0.05, 0.42, sunHeight)) * daylight(sunHeight);
}

vec3 skylight(float sunHeight) {
    return mix(vec3(0.05, 0.08, 0.19), vec3(0.22, 0.23, 0.22) + 0.17 * airColour, smoothstep(-0.25, 0.45, sunHeight));
}

vec3 encoded(vec3 light) {
    // Bright parts roll off, so that snow and cloud keep their shape.
    vec3 over = max(light - 0.7, 0.0);
    return sqrt(max(light - over + over / (1.0 + 2.6 * over), 0.0));
}
