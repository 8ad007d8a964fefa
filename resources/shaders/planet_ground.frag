// One of LAND, SEA, ICE and PROPS, or FAR, which stands in for all four.
#include "planet_scene.glsl"
uniform sampler3D noiseVolume;
uniform sampler2DShadow shadowMap;
uniform sampler2D clouds;
in vec4 place;
in vec4 facing;
in vec4 tint;
in vec4 cover;
in vec3 shadowPlace;
out vec4 result;

const vec3 snowColour = vec3(0.66, 0.74, 0.88);
const vec3 lampColour = vec3(1.0, 0.52, 0.14);

// From -0.5 to 0.5. The channels have features of 2, 1, 1/2 and 1/4 units.
vec4 noiseAt(vec3 point) {
    // Turned, so that its own lattice does not show.
    return texture(noiseVolume, mat3(0.0, 0.1, 0.075, -0.1, 0.045, -0.06, -0.075, -0.06, 0.08) * point) - 0.5;
}

float sunShadow() {
#if defined(FAR)
    return 1.0;
#else
#ifdef FULL
    float lit = 0.0;
    float turn = 6.283 * fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));
    vec2 arm = vec2(cos(turn), sin(turn)) * clamp(0.035 * spacing / shadowTexel, 1.5, 4.0) / 2048.0;
    for (int tap = 0; tap < 6; ++tap) {
        arm = mat2(-0.737, 0.675, -0.675, -0.737) * arm;
        vec2 offset = arm * sqrt((float(tap) + 0.5) / 6.0);
        lit += texture(shadowMap, shadowPlace + vec3(offset, -0.6 * length(offset) * 2048.0 * shadowTexel)) / 6.0;
    }
#else
    float lit = texture(shadowMap, shadowPlace);
#endif
    vec2 off = abs(shadowPlace.xy - 0.5);
    return mix(1.0, lit, shadowStrength * step(max(off.x, off.y), 0.5));
#endif
}

float snowCover(vec4 coarse, vec4 fine) {
    return facing.w + 0.07 * coarse.r + 0.06 * coarse.b + 0.035 * coarse.a + 0.02 * fine.b;
}

vec3 landColour(vec3 up, inout vec3 normal, vec4 coarse, vec4 fine) {
    float meadow = coarse.r + 0.5 * coarse.g + 0.2 * coarse.b + 0.06 * fine.g + 0.035 * (place.w - 2.5);
    vec3 ground = grassColour * mix(vec3(0.66, 0.8, 0.85), vec3(1.0), ramp(-0.2, -0.12, meadow));
    ground *= mix(vec3(1.0), vec3(1.36, 1.14, 1.0), ramp(0.12, 0.2, meadow)) * (1.0 + 0.1 * fine.a + 0.08 * coarse.a);
    ground = mix(ground, leafColour * 0.62, 0.8 * ramp(0.25, 0.7, cover.x + 0.25 * coarse.a));
    ground = mix(ground, sandColour * vec3(0.8, 0.8, 0.9) * (1.0 + 0.2 * fine.a), ramp(0.6, 0.66, cover.y + 0.1 * coarse.a));
    float beach = ramp(0.78, 0.73, place.w + 0.16 * coarse.g + 0.08 * coarse.a + 0.04 * fine.b);
    ground = mix(ground, sandColour * mix(0.72, 1.0, ramp(0.51, 0.58, place.w)), beach);
    float snow = snowCover(coarse, fine);
    ground = mix(ground, snowColour, max(0.3 * ramp(-0.09, 0.0, snow), ramp(0.0, 0.012, snow)));

    float rock = ramp(0.7, 0.62, dot(normal, up) + 0.2 * coarse.a + 0.12 * fine.b);
    float stratum = 2.1 * place.w + 1.3 * coarse.g + 0.5 * coarse.b + 0.25 * coarse.a + 0.2 * fine.g;
    float layer = fract(floor(stratum) * 0.618);
    vec3 stone = rockColour * mix(vec3(0.7, 0.72, 0.76), vec3(1.15, 1.1, 1.02), layer);
    stone *= (0.72 + 0.28 * ramp(0.0, 0.22, fract(stratum))) * (1.0 + 0.22 * fine.b);
#if defined(FULL) && defined(LAND)
    normal = mix(normal, normalize(cross(dFdx(place.xyz), dFdy(place.xyz))), 0.65 * rock);
#endif
    // Flats roll a little, and each layer of rock leans back toward its top.
    normal = normalize(normal + 0.22 * coarse.gbr + rock * (0.4 * fine.gbr + 0.5 * (fract(stratum) - 0.4) * up));
    return mix(ground, stone, rock);
}

vec3 iceColour(vec3 up, inout vec3 normal, vec4 coarse, vec4 fine) {
    float wall = ramp(0.72, 0.5, dot(normal, up));
    float streak = coarse.a + 0.8 * fine.b + 0.4 * fine.a;
    vec3 side = mix(vec3(0.25, 0.56, 0.85), vec3(0.6, 0.85, 1.0), ramp(-0.35, 0.35, streak));
    float drift = coarse.g + 0.35 * coarse.b + 0.05 * fine.g;
    vec3 top = mix(snowColour, vec3(0.38, 0.6, 0.86), 0.55 * ramp(0.02, 0.1, drift) + 0.3 * ramp(0.25, 0.3, drift));
    float crevasse = ramp(0.022, 0.008, abs(coarse.r + 0.22 * coarse.b + 0.04 * fine.b)) * ramp(0.05, -0.1, drift);
    top = mix(top, vec3(0.22, 0.48, 0.8), 0.7 * crevasse);
#if defined(FULL) && defined(ICE)
    normal = normalize(mix(normal, normalize(cross(dFdx(place.xyz), dFdy(place.xyz))), 0.45 + 0.4 * wall));
#endif
    normal = normalize(normal + 0.35 * coarse.bag);
    return mix(top, side, wall);
}

// The colour, and how much foam there is.
vec4 seaSurface(vec4 coarse, vec4 fine) {
    // Ice floats, so only its share tells how near it is.
    float depth = min(1.0 - 2.0 * place.w, 1.1 - 3.1 * cover.w);
    float shelf = cover.z + 0.22 * coarse.g + 0.08 * coarse.b;
    vec3 water = mix(seaColour * (0.82 + 0.25 * coarse.r), mix(seaColour, shallowsColour, 0.2), ramp(0.0, 0.45, shelf));
    water = mix(water, shallowsColour, smoothstep(0.35, 1.05, shelf));
    water = mix(water, mix(shallowsColour, sandColour, 0.35), 0.8 * ramp(0.8, 0.0, depth));

    float wobble = 0.26 * coarse.a + 0.2 * fine.g + 0.08 * fine.a;
    float foam = ramp(0.2, 0.13, depth + wobble + 0.04 * sin(1.3 * seconds + 9.0 * coarse.g));
    float surf = fract(1.1 * depth + wobble + 0.14 * seconds + coarse.r);
    foam = max(foam, 0.55 * ramp(0.1, 0.03, abs(surf - 0.5)) * ramp(0.98, 0.6, depth));

    // Short crests, where the fine noise crosses one level.
    water *= 1.0 + 0.07 * fine.b + 0.3 * ramp(0.035, 0.0, abs(fine.r + 0.35 * fine.b - 0.1)) * ramp(0.0, 0.25, coarse.a + 0.5 * fine.g);
    return vec4(mix(water, vec3(0.9, 0.95, 0.97), foam), foam);
}

void main() {
    vec3 up = normalize(place.xyz);
    vec3 toEye = normalize(eye - place.xyz);
    vec3 normal = normalize(facing.xyz);
    float sunHeight = dot(up, sun);
    float night = ramp(0.26, 0.06, sunHeight);
    float openness = tint.a;
    float gloss = 0.0;
    vec3 glow = vec3(0.0);

#if defined(ICE)
    vec3 point = up / spacing;
#elif defined(SEA)
    vec3 point = place.xyz / spacing + 0.04 * seconds;
#else
    vec3 point = place.xyz / spacing;
#endif
#ifdef PROPS
    vec4 coarse = vec4(0.0);
#else
    vec4 coarse = noiseAt(point);
#endif
#if defined(FULL) && defined(SEA)
    vec4 fine = noiseAt(point * 3.7 - 0.3 * seconds);
#elif defined(FULL) && !defined(FAR)
    vec4 fine = noiseAt(point * 4.3);
#else
    vec4 fine = vec4(0.0);
#endif

#if defined(LAND)
    vec3 albedo = landColour(up, normal, coarse, fine) * tint.rgb;
    glow = lampColour * (0.5 * night * cover.y * cover.y * cover.y * ramp(0.0, 0.8, dot(normal, up)));
#elif defined(ICE)
    vec3 albedo = iceColour(up, normal, coarse, fine) * tint.rgb;
    glow = albedo * vec3(0.02, 0.07, 0.1) * daylight(sunHeight);
#elif defined(SEA)
    vec4 surface = seaSurface(coarse, fine);
    vec3 albedo = surface.rgb;
    normal = normalize(up + 0.08 * coarse.abg + 0.16 * fine.bag);
    gloss = 1.0 - surface.a;
    openness = 0.5 + 0.5 * openness;
#elif defined(PROPS)
    // The stock leaves are this green when the level's are its default.
    vec3 albedo = tint.rgb * mix(vec3(1.0), leafColour / vec3(0.089, 0.337, 0.071) * (1.0 + 0.35 * fine.a), cover.x);
    albedo = mix(albedo, snowColour, ramp(0.0, 0.12, dot(normal, up) + 0.5 * fine.b - mix(1.3, 0.42, ramp(-0.04, 0.05, facing.w))));
    albedo = mix(albedo, vec3(0.07, 0.1, 0.15), cover.w);
    glow = lampColour * night * (3.0 * cover.w + 0.26 * albedo.r * cover.y * (1.0 - abs(dot(normal, up))));
#else
    vec4 surface = seaSurface(coarse, fine);
    vec3 land = landColour(up, normal, coarse, fine);
    land = mix(land, leafColour * (0.75 + coarse.a), ramp(0.4, 0.6, cover.x + 0.4 * coarse.a) * ramp(0.03, -0.03, facing.w));
    land = mix(land, mix(vec3(0.62, 0.16, 0.06), vec3(0.85, 0.72, 0.5), ramp(-0.1, 0.1, coarse.b)), ramp(0.45, 0.6, cover.y));
    land = mix(land, iceColour(up, normal, coarse, fine), ramp(0.4, 0.5, cover.w));
    float dry = ramp(0.47, 0.53, place.w);
    vec3 albedo = mix(surface.rgb, land, dry);
    normal = normalize(mix(up, normal, dry));
    gloss = 1.0 - dry;
    glow = lampColour * (0.8 * night * cover.y * cover.y);
#endif

    float cloud = texture(clouds, (cloudView * vec4(place.xyz, 1.0)).xy * 0.5 + 0.5).r;
    vec3 direct = sunlight(sunHeight) * sunShadow() * (1.0 - 0.8 * cloud);
    // A low sun is made stronger, so that most of the globe is in full day.
    direct *= 1.5 - 0.55 * sunHeight;
    vec3 ambient = skylight(sunHeight) * (0.82 + 0.18 * dot(normal, up)) * openness;
    // Moonlight, which gives the night side its shapes.
    ambient += vec3(0.04, 0.07, 0.15) * (night * ramp(0.2, 1.0, dot(normal, fromCamera * vec3(0.6, 0.4, 0.69))));
    vec3 light = albedo * (direct * (1.1 * ramp(-0.1, 0.85, dot(normal, sun))) + ambient) + glow;
#if defined(SEA) || defined(FAR)
    float glint = max(dot(normal, normalize(sun + toEye)), 0.0);
    glint *= glint;
    glint *= glint;
    glint *= glint;
    glint *= glint;
    glint *= glint;
    float sparkle = glint * glint;
    sparkle *= sparkle;
    light += direct * gloss * (shallowsColour + 0.2) * (0.07 * glint + 0.2 * sparkle * sparkle);
#endif
    float haze = 1.0 - clamp(dot(up, toEye), 0.0, 1.0);
    haze *= haze * haze;
    light = mix(light, airColour * (0.06 + 0.8 * smoothstep(-0.35, 0.5, sunHeight)), 0.5 * haze * ramp(14.0, 0.0, place.w) * ramp(0.0, 1.8, distance(eye, place.xyz)));
    result = vec4(encoded(light), 1.0);
}
