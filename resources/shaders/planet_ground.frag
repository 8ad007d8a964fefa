// One of LAND, SEA, ICE, PROPS and DECALS, or FAR, which stands in for them all.
// PAINTED land has terrains with colours of their own.
#include "planet_scene.glsl"
uniform sampler3D noiseVolume;
uniform sampler2DShadow shadowMap;
uniform sampler2D clouds;
in vec4 place;
in vec4 facing;
in vec4 tint;
in vec4 cover;
in vec3 shadowPlace;
#if defined(LAND)
in vec3 lattice;
#elif defined(PROPS)
in vec4 surface;
#endif
#ifdef PAINTED
in vec3 shares;
in vec4 groundA;
in vec4 groundB;
in vec4 groundC;
in vec3 cliffs;
#else
#define cliffs rockColour
#endif
out vec4 result;

// The light that the surface gives itself.
vec3 glow = vec3(0.0);
// Noise for what shows only close up, at full quality.
vec4 finest = vec4(0.0);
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

// From a dull crust at 0 to white heat at 1.
vec3 lavaLight(float heat) {
    return vec3(1.5, 0.62, 0.1) * vec3(heat, heat * heat * heat, heat * heat * heat * heat);
}

// Plates of crust ride on it, and part where it is hottest. `depth` is 0 at its edge and 1 in its middle.
vec3 moltenLight(float depth, vec4 fine) {
    float seam = min(abs(fine.a + 0.3 * finest.b), 1.5 * abs(fine.b + 0.25 * finest.g));
    float open = ramp(0.03, 0.0, seam - 0.3 * depth * depth + 0.01);
    return lavaLight(mix(0.16 + 0.3 * depth + 0.2 * finest.a, 0.66 + 0.3 * depth - 0.7 * seam + 0.15 * finest.b, open));
}

// From 0 to 1, for a whole number.
float luckOf(float number) {
    float turned = fract(number * 0.618);
    return fract(turned * (turned * 37.0 + 11.0));
}

#if defined(PAINTED) && !defined(FAR)
// Each terrain has its own noise, so their borders wander, and agree from one triangle to the next.
vec4 terrainHere(vec4 coarse, vec4 fine, out float inland) {
    vec3 wander = (coarse.gba + 0.2 * fine.gba) * mat3(groundA.rgb - 0.12 * groundA.w, groundB.rgb - 0.12 * groundB.w, groundC.rgb - 0.12 * groundC.w);
    vec3 claims = shares + 0.75 * wander * min(3.0 * shares, 1.0);
    float best = max(claims.x, max(claims.y, claims.z));
    vec3 leads = best - claims;
    // Corners of the winner's own terrain are no rivals.
    leads += step(leads, vec3(1e-4));
    inland = min(leads.x, min(leads.y, leads.z));
    return claims.x == best ? groundA : claims.y == best ? groundB : groundC;
}

vec3 fieldColour(vec3 own, vec3 up, vec4 coarse, vec4 fine, float inland) {
    // Plots are squares on the faces of a cube around the planet.
    vec3 turned = mat3(0.93, 0.2, -0.3, -0.16, 0.97, 0.17, 0.33, -0.11, 0.94) * up;
    vec3 size = abs(turned);
    vec2 plots = (size.x > max(size.y, size.z) ? turned.yz : size.y > size.z ? turned.zx : turned.xy) * vec2(2.1, 2.7) / spacing + 0.45 * coarse.rg;
    plots.x += 0.38 * floor(plots.y);
    float luck = fract(dot(floor(plots), vec2(0.618, 0.7549)));
    vec3 crop = luck < 0.4 ? own : luck < 0.55 ? own * vec3(0.5, 0.4, 0.6) : luck < 0.8 ? grassColour * 1.15 : mix(own, grassColour, 0.5);
    float rows = (fract(luck * 7.0) < 0.5 ? plots.x : plots.y) * 50.0;
    crop *= 1.0 + 0.15 * sin(rows) * ramp(2.5, 1.0, fwidth(rows)) + 0.12 * fine.a;
    vec2 inside = 0.5 - abs(fract(plots) - 0.5);
    return mix(leafColour * (0.62 + 0.8 * fine.a), crop, ramp(0.02, 0.04, min(min(inside.x, inside.y), 0.6 * inland) + 0.05 * fine.b));
}

// The numbers are those of `Grain`, and 1.
vec3 grainColour(vec4 own, vec3 up, inout vec3 normal, vec4 coarse, vec4 fine, float inland) {
    vec3 ground = own.rgb * (1.0 + 0.2 * coarse.g + 0.1 * coarse.a + 0.12 * fine.a);
    vec3 fields = fieldColour(own.rgb, up, coarse, fine, inland);
    int grain = int(own.w + 0.5);
    if (grain == 2) {
        const vec3 wind = vec3(0.62, 0.7, 0.35);
        float dune = fract(dot(up, wind) * 2.6 / spacing + 2.2 * coarse.g + 0.5 * coarse.b);
        float lee = ramp(0.66, 0.72, dune) * ramp(1.0, 0.85, dune);
        normal += wind * (0.42 * lee - 0.14 * dune);
        ground *= mix(vec3(1.03), vec3(0.9, 0.82, 0.76), lee);
    } else if (grain == 3) {
        ground = fields;
    } else if (grain == 4) {
        float wet = coarse.b + 0.8 * coarse.a + 0.35 * fine.g - 2.0 * (1.0 - dot(normal, up));
        ground = mix(ground * mix(1.0, 0.62, ramp(-0.1, 0.05, wet)), mix(shallowsColour, own.rgb, 0.55) * 0.75 + 0.04 * airColour, ramp(0.05, 0.07, wet));
    } else if (grain >= 5) {
        vec3 slabs = floor(4.0 * (coarse.abg + 0.45 * fine.grb) + 0.5);
        normal += 0.26 * slabs + 0.35 * fine.bab;
        ground *= 0.95 + 0.17 * slabs.x + 0.3 * fine.b + 0.2 * fine.a;
    }
    if (grain == 6) {
        // Ash lies in drifts on older, rusty flows. Near the summit, cracks open on the fire below.
        float crack = abs(coarse.b + 0.5 * coarse.a + 0.2 * fine.g + 0.1 * fine.a + 0.05 * finest.g);
        float heat = ramp(-0.05, 0.2, coarse.g + 0.06 * (place.w - 2.0)) * ramp(0.7, 0.95, place.w);
        float ash = coarse.g + 0.6 * coarse.a + 0.3 * fine.g + 0.15 * finest.g;
        ground *= mix(vec3(0.85, 0.66, 0.58), vec3(1.0), ramp(-0.16, -0.12, ash)) * (1.0 + 0.6 * ramp(0.12, 0.15, ash) + 0.3 * finest.a);
        ground *= 1.0 - 0.55 * ramp(0.045, 0.03, crack + 0.036 * (1.0 - heat));
        glow += lavaLight(ramp(0.024, 0.008, crack + 0.024 * (1.0 - heat))) + vec3(0.07, 0.008, 0.0) * ramp(0.12, 0.0, crack) * heat;
    }
    return ground;
}
#endif

// A street runs along each edge of the lattice, to a square on each vertex. Behind the houses are gardens.
vec3 townColour(vec3 garden, vec4 coarse) {
    vec3 paving = mix(sandColour, wallColour, 0.4) * (1.0 + 0.12 * coarse.a);
#ifdef LAND
    float fromStreet = min(lattice.x, min(lattice.y, lattice.z));
    float nearest = max(lattice.x, max(lattice.y, lattice.z));
    float second = lattice.x + lattice.y + lattice.z - nearest - fromStreet;
    float fromSquare = sqrt(second * second + second * fromStreet + fromStreet * fromStreet);
    float kerb = min(0.866 * fromStreet - 0.056, fromSquare - 0.15);
    paving *= mix(vec3(0.92, 0.88, 0.8), vec3(0.66, 0.64, 0.68), ramp(0.0, 0.004, kerb)) * (1.0 - 0.3 * ramp(0.008, 0.002, abs(kerb)));
    paving *= 1.0 - vec3(0.1, 0.3, 0.4) * ramp(0.014, 0.01, abs(fromSquare - 0.1));
#ifdef FULL
    // Cobbles are the cells of a finer lattice, which goes on from one triangle to the next.
    vec3 finer = lattice * 36.0;
    vec3 stone = floor(finer + 0.5);
    vec3 off = abs(finer - stone);
    stone -= step(max(off.yzx, off.zxy), off) * (stone.x + stone.y + stone.z - 36.0);
    off = abs((finer - stone) - (finer - stone).yzx);
    float cobble = 0.3 * luckOf(dot(stone, stone) + stone.x * stone.y * stone.z) - 0.1 - 0.3 * ramp(0.7, 0.95, max(off.x, max(off.y, off.z)));
    paving *= 1.0 + cobble * ramp(0.9, 0.4, length(fwidth(finer)) * 0.6);
#endif
    return mix(paving, 0.8 * garden, ramp(0.07, 0.08, kerb) * ramp(0.9, 0.95, cover.y));
#else
    return 0.66 * paving;
#endif
}

// Beds of uneven thickness that dip and pinch out, cut by upright cracks.
vec3 stoneColour(vec3 up, inout vec3 bump, vec4 coarse, vec4 fine) {
#ifdef FULL
    vec4 upright = noiseAt(up * (3.1 / spacing + 0.16 * place.w));
#else
    vec4 upright = coarse.abgr;
#endif
    float stratum = 1.15 * place.w + 4.0 * coarse.r + 1.6 * coarse.g + 0.5 * coarse.b + 0.3 * fine.g + 0.1 * fine.a + 0.05 * finest.g;
    stratum += 0.42 * sin(2.3 * stratum);
    float layer = fract(floor(stratum) * 0.618);
    vec3 stone = cliffs * mix(vec3(0.72, 0.75, 0.8), vec3(1.2, 1.12, 1.0), layer);
    float seam = ramp(0.16, 0.0, fract(stratum)) * ramp(-0.05, 0.15, coarse.b);
    float cleft = ramp(0.05, 0.0, abs(upright.g + 0.15 * fine.g)) * ramp(0.05, 0.2, coarse.a + 0.5 * upright.r);
    stone *= (1.0 - 0.35 * max(seam, cleft)) * (1.0 + 0.22 * fine.b + 0.14 * fine.a + 0.3 * upright.b + 0.14 * finest.b + 0.1 * finest.a);
    // Wet and dark at the waterline.
    stone *= mix(0.55, 1.0, ramp(0.62, 0.8, place.w + 0.2 * upright.b));
    // Noise in steps makes facets.
    bump = 0.2 * fine.gbr + 0.2 * floor(3.0 * (upright.gbr + 0.3 * fine.rgb) + 0.5) + 0.45 * (fract(stratum) - 0.4) * up;
    return stone;
}

vec3 landColour(vec3 up, inout vec3 normal, vec4 coarse, vec4 fine) {
    float flatness = dot(normal, up);
    float meadow = coarse.r + 0.5 * coarse.g + 0.2 * coarse.b + 0.06 * fine.g + 0.035 * (place.w - 2.5);
    vec3 ground = grassColour * mix(vec3(0.66, 0.8, 0.85), vec3(1.0), ramp(-0.2, -0.12, meadow));
    ground *= mix(vec3(1.0), vec3(1.36, 1.14, 1.0), ramp(0.12, 0.2, meadow)) * (1.0 + 0.1 * fine.a + 0.08 * coarse.a + 0.09 * finest.a + 0.07 * finest.b);
    ground = mix(ground, leafColour * 0.62, 0.8 * ramp(0.25, 0.7, cover.x + 0.25 * coarse.a));
#if defined(FULL) && defined(LAND)
    // Drifts of flowers, where the ground cuts a lattice of small balls.
    vec3 bed = fract(up * (11.0 / spacing) + 1.5 * fine.gba) - 0.5;
    float flower = ramp(0.2, 0.15, length(bed)) * ramp(0.04, 0.2, coarse.b - cover.x) * ramp(0.4, 0.15, length(fwidth(up)) * 11.0 / spacing);
    ground = mix(ground, mix(foamColour, sandColour * vec3(1.1, 1.0, 0.25), step(0.0, coarse.g)), 0.85 * flower);
#endif
    float snow = snowCover(coarse, fine);
    vec3 sand = sandColour;
#if defined(PAINTED) && defined(FAR)
    ground = ground * (1.0 - groundA.w) + groundA.rgb * (1.0 + 0.3 * coarse.b);
#elif defined(PAINTED)
    float inland;
    vec4 own = terrainHere(coarse, fine, inland);
    vec3 grained = normal;
    vec3 painted = grainColour(own, up, grained, coarse, fine, inland);
    if (own.w > 0.5) {
        ground = painted;
        normal = grained;
        sand = mix(sand, own.rgb * 1.5, step(5.5, own.w));
        // Bare summits keep their snow at any latitude, and warm ground none.
        snow = own.w > 5.5 ? -1.0 : own.w > 4.5 && snowLine < 1.5 ? max(snow, 0.1 * (place.w - 7.1 + 1.2 * coarse.b + 0.8 * fine.g)) : snow;
    }
#endif
    float beach = ramp(0.78, 0.73, place.w + 0.16 * coarse.g + 0.08 * coarse.a + 0.04 * fine.b);
    ground = mix(ground, sand * mix(0.72, 1.0, ramp(0.51, 0.58, place.w)), beach);
    ground = mix(ground, snowColour, max(0.3 * ramp(-0.09, 0.0, snow), ramp(0.0, 0.012, snow)));
    ground = mix(ground, townColour(ground, coarse), ramp(0.6, 0.63, cover.y + 0.05 * coarse.a) * (1.0 - beach) * (1.0 - 0.5 * step(0.0, snow)));

    float rock = ramp(0.68, 0.64, flatness + 0.2 * coarse.a + 0.14 * fine.b + 0.1 * finest.g);
    vec3 bump;
    vec3 stone = stoneColour(up, bump, coarse, fine);
#if defined(PAINTED) && !defined(FAR)
    stone = mix(stone, snowColour, step(4.5, own.w) * ramp(0.02, 0.03, snow) * ramp(0.42, 0.48, flatness + 0.7 * fine.g + 0.04 * (place.w - 6.0)));
#endif
#if defined(FULL) && defined(LAND)
    normal = mix(normal, normalize(cross(dFdx(place.xyz), dFdy(place.xyz))), 0.5 * rock);
#endif
    // Flats roll a little.
    normal = normalize(normal + 0.22 * coarse.gbr + rock * bump);
    ground = mix(ground, stone, rock);
#if defined(LAND)
    // Hot rock is scorched, and lit by the lava in it.
    float heat = cover.w * (1.0 + 0.6 * fine.g + 0.3 * finest.g);
    float molten = ramp(0.48, 0.52, heat);
    ground *= (1.0 - 0.6 * ramp(0.1, 0.45, heat)) * (1.0 - molten);
    glow = mix(glow + vec3(0.8, 0.1, 0.01) * heat * heat, moltenLight(ramp(0.42, 0.9, heat), fine), molten);
#endif
    return ground;
}

vec3 glacierColour(vec3 up, inout vec3 normal, vec4 coarse, vec4 fine) {
    float wall = ramp(0.72, 0.5, dot(normal, up));
    vec4 within = vec4(0.0);
#if defined(FULL) && defined(ICE)
    // Read a little way in along the line of sight, so that flaws seem to lie under the surface.
    within = noiseAt((place.xyz / spacing + 0.16 * normalize(place.xyz - eye)) * 2.3);
    normal = normalize(mix(normal, normalize(cross(dFdx(place.xyz), dFdy(place.xyz))), 0.45 + 0.45 * wall));
#endif
    vec3 deep = iceColour * iceColour * 0.95;
    float streak = coarse.a + 0.8 * fine.b + 0.3 * fine.a + 0.6 * within.g;
    vec3 side = mix(mix(deep, iceColour, 0.6), mix(iceColour, snowColour * 1.2, 0.55), ramp(-0.35, 0.4, streak));
    float fissure = ramp(0.045, 0.0, abs(fine.g + 0.25 * within.b));
    side = mix(side, deep * 0.7, 0.75 * fissure) + 0.22 * snowColour * ramp(0.02, 0.0, abs(within.g + 0.3 * within.a));
    float drift = coarse.g + 0.35 * coarse.b + 0.05 * fine.g;
    vec3 top = mix(snowColour, mix(iceColour, snowColour, 0.35), 0.55 * ramp(0.02, 0.1, drift) + 0.3 * ramp(0.25, 0.3, drift));
    float rift = abs(coarse.r + 0.22 * coarse.b + 0.07 * fine.b + 0.03 * fine.a);
    float crevasse = max(ramp(0.022, 0.012, rift) * ramp(0.1, -0.05, drift), 0.6 * ramp(0.016, 0.004, abs(coarse.b + 0.2 * fine.g)) * ramp(-0.05, 0.1, drift));
    top = mix(top * (1.0 + 0.06 * fine.a), mix(iceColour, deep, ramp(0.014, 0.0, rift)), 0.9 * crevasse);
    normal = normalize(normal + 0.35 * coarse.bag);
    // Light that has gone in comes out blue, most where it is cracked.
    glow += mix(deep, iceColour, 0.4) * (0.02 + mix(0.3 * crevasse, 0.2 + 0.3 * within.r + 0.2 * fissure, wall)) * (0.3 + 0.7 * daylight(dot(up, sun)));
    return mix(top, side, wall);
}

// Streaks that run down with the time, and lie still on the level.
float streaks(vec3 up) {
    vec4 fall = noiseAt(up * (19.0 / spacing + 0.9 * place.w + 2.2 * mod(seconds, 200.0)));
    return fall.g + 0.6 * fall.b;
}

// A lake, a river or a road, over the land. The alpha is how much of that it hides.
vec4 decalColour(vec3 up, inout vec3 normal, vec4 coarse, vec4 fine, out float gloss) {
    // In cells, as Patch.h has them.
    vec2 within = (cover.xy - 0.4) * 0.5 + 0.02 * coarse.a + vec2(0.024, 0.022) * fine.g + vec2(0.006, 0.012) * finest.g;
    float steep = ramp(0.96, 0.7, dot(normal, up));
    // A road is worn pale in the middle, and gravel gathers at its sides.
    float gravel = ramp(0.2, 0.26, finest.a + 0.3 * finest.b - 2.5 * max(within.y, 0.0));
    vec3 dirt = mix(sandColour, wallColour, 0.35) * vec3(0.84, 0.76, 0.66) * (1.0 + 0.16 * fine.b + 0.16 * finest.b - 0.3 * gravel);
    dirt *= mix(0.74, 1.0, ramp(-0.005, 0.03, within.y + 0.03 * fine.a));
    float road = ramp(-0.008, -0.002, within.y);
    float lava = ramp(0.3, 0.6, cover.z + 0.3 * coarse.a);
    // A bank is shingle in places, and elsewhere only damp.
    float shingle = ramp(-0.004, 0.002, within.x + 0.014 + 0.06 * coarse.b + 0.03 * fine.b) * (1.0 - lava);
    vec3 stones = mix(mix(sandColour * 0.8, rockColour * 0.75, ramp(0.1, 0.16, finest.a)), rockColour * 0.4, steep);
    float damp = ramp(-0.06, 0.0, within.x);
    vec4 paint = vec4(mix(stones * shingle, dirt, road), max(max(road, shingle), damp * mix(0.3, 0.9, lava)));
    glow += vec3(0.3, 0.035, 0.0) * lava * damp * damp;

    float flow = streaks(up) + 0.3 * finest.b;
    vec3 water = mix(mix(shallowsColour, sandColour, 0.12), mix(seaColour, shallowsColour, 0.28), ramp(0.0, 0.17, within.x));
    float foam = max(0.5 * ramp(0.012, 0.007, within.x + 0.02 * fine.b), max(0.3 * ramp(0.03, 0.01, abs(flow - 0.2)) * ramp(-0.1, 0.15, coarse.a), steep * ramp(0.05, 0.12, flow)));
    // Under a fall it boils, and rings of foam spread from there.
    float rings = fract(4.0 * cover.w + 0.5 * seconds + 1.1 * fine.g + 0.4 * finest.g);
    foam = max(foam, max(ramp(0.6, 0.64, cover.w + 0.4 * fine.a + 0.2 * finest.b), ramp(0.04, 0.0, rings - 0.5 * cover.w) * ramp(0.05, 0.4, cover.w)));
    water = mix(water * (1.0 + 0.16 * flow), foamColour, 0.9 * foam);
    float wet = ramp(-0.003, 0.003, within.x);
    glow = mix(glow, mix(water * seaGlow, moltenLight(ramp(-0.03, 0.11, within.x) * (0.9 + 0.4 * flow), fine), lava), wet);
    normal = normalize(mix(normal + 0.15 * coarse.gbr, mix(up, normal, steep) + 0.14 * fine.bag, wet));
    gloss = wet * (1.0 - foam) * (1.0 - lava);
    return vec4(mix(paint.rgb, water * (1.0 - max(lava, 0.8 * seaGlow)), wet), max(paint.a, wet));
}

#ifdef PROPS
// How much lighter or darker its tiles or its stones make it.
float courses() {
    vec2 at = surface.xy / mix(vec2(0.052, 0.028), vec2(0.02, 0.019), surface.z);
    float sharp = ramp(0.7, 0.35, max(fwidth(at.x), fwidth(at.y)));
    at.x += 0.43 * floor(at.y) * (1.0 - surface.z);
    vec2 within = fract(at);
    vec2 inside = (0.5 - abs(within - 0.5)) * vec2(1.8, 1.0);
    float luck = luckOf(floor(at.x) + 17.0 * floor(at.y)) - 0.5;
    float tile = 0.3 * luck + 0.3 * min(inside.x, 0.6) - 0.06 - 0.34 * ramp(0.6, 1.0, within.y);
    float stone = 0.2 * luck + 0.03 - 0.24 * ramp(0.14, 0.04, min(inside.x, inside.y));
    return sharp * (surface.z * tile + surface.w * stone);
}

// Ropes of water that whiten as they drop. `surface` is across it, and how high it is above the pool.
vec3 fallColour(float falling) {
    vec4 ropes = noiseAt(vec3(26.0 * surface.x, 0.55 * place.w + 1.3 * mod(seconds, 200.0), 0.0));
    float froth = ropes.g + 0.7 * ropes.b + 0.3 * ropes.a + falling * (0.34 + 0.3 * ramp(0.5, 0.0, surface.y)) - 0.36;
    vec3 water = mix(mix(seaColour, shallowsColour, 0.62), mix(shallowsColour, foamColour, 0.4), ramp(-0.17, -0.13, froth));
    return mix(water, foamColour, ramp(0.03, 0.08, froth));
}
#endif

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
    // A sea that is all glow is lava, and carries plates of crust.
    float plates = abs(coarse.g + 0.45 * coarse.b + 0.1 * fine.g) + 0.4 * abs(coarse.a);
    water *= 1.0 + ramp(0.6, 1.0, seaGlow) * (ramp(0.1, 0.02, plates) * vec3(0.9, 6.0, 1.0) - 0.88 * ramp(0.09, 0.2, plates)) * ramp(0.85, 0.3, shelf);
    return vec4(mix(water, foamColour, foam), foam);
}

void main() {
    vec3 up = normalize(place.xyz);
    vec3 toEye = normalize(eye - place.xyz);
    vec3 normal = normalize(facing.xyz);
    float sunHeight = dot(up, sun);
    float night = ramp(0.26, 0.06, sunHeight);
    float openness = tint.a;
    float gloss = 0.0;
    float alpha = 1.0;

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
#ifndef ICE
    finest = noiseAt(point * 15.0) * ramp(0.03, 0.012, length(fwidth(point)));
#endif
#else
    vec4 fine = vec4(0.0);
#endif

#if defined(LAND)
    vec3 albedo = landColour(up, normal, coarse, fine) * tint.rgb;
    glow += lampColour * (0.5 * night * cover.y * cover.y * cover.y * ramp(0.0, 0.8, dot(normal, up)));
#elif defined(ICE)
    vec3 albedo = glacierColour(up, normal, coarse, fine) * tint.rgb;
#elif defined(DECALS)
    vec4 decal = decalColour(up, normal, coarse, fine, gloss);
    vec3 albedo = decal.rgb;
    alpha = decal.a;
#elif defined(SEA)
    vec4 surface = seaSurface(coarse, fine);
    vec3 albedo = surface.rgb * (1.0 - 0.8 * seaGlow);
    glow = surface.rgb * seaGlow;
    normal = normalize(up + 0.08 * coarse.abg + 0.16 * fine.bag);
    gloss = (1.0 - surface.a) * (1.0 - seaGlow);
    openness = 0.5 + 0.5 * openness;
#elif defined(PROPS)
    vec3 albedo = tint.rgb * (1.0 + mix(0.1, 0.35, cover.x) * fine.a + 0.1 * fine.b);
#ifdef FULL
    albedo *= 1.0 + courses() + 0.3 * cover.x * finest.b;
#endif
    albedo = mix(albedo, snowColour, ramp(0.0, 0.12, dot(normal, up) + 0.5 * fine.b - mix(1.3, 0.56 - 0.14 * cover.x, ramp(-0.04, 0.05, facing.w))));
    albedo = mix(albedo, vec3(0.07, 0.1, 0.15), cover.w);
    glow = lampColour * night * (3.0 * cover.w + 0.26 * albedo.r * cover.y * (1.0 - abs(dot(normal, up))));
    if (cover.z > 0.5) {
        float falling = ramp(0.98, 0.5, dot(normal, up));
        vec3 water = fallColour(falling);
        albedo = water * (1.0 - max(cover.w, 0.8 * seaGlow));
        glow = mix(water * max(seaGlow, 0.3 * falling * daylight(sunHeight)), moltenLight(0.9 + 0.5 * falling * (water.r - 0.6), fine), cover.w);
    }
#else
    vec4 surface = seaSurface(coarse, fine);
    vec3 land = landColour(up, normal, coarse, fine);
    land = mix(land, leafColour * (0.75 + coarse.a), ramp(0.4, 0.6, cover.x + 0.4 * coarse.a) * ramp(0.03, -0.03, facing.w));
    land = mix(land, mix(0.62 * roofColour, 0.4 * wallColour, ramp(-0.25, 0.1, coarse.a)), ramp(0.45, 0.6, cover.y));
    // Pieces have cliffs and shadows where a sketch has only slopes.
    land *= 1.0 - 0.4 * ramp(0.98, 0.8, dot(normalize(facing.xyz), up));
    land = mix(land, glacierColour(up, normal, coarse, fine), ramp(0.4, 0.5, cover.w));
    float dry = ramp(0.47, 0.53, place.w);
    vec3 albedo = mix(surface.rgb * (1.0 - 0.8 * seaGlow), land, dry);
    normal = normalize(mix(up, normal, dry));
    gloss = 1.0 - dry;
    glow = lampColour * (night * cover.y * cover.y * ramp(-0.25, 1.2, coarse.a)) + surface.rgb * (seaGlow * (1.0 - dry));
#endif

    float cloud = texture(clouds, (cloudView * vec4(place.xyz, 1.0)).xy * 0.5 + 0.5).r;
    vec3 direct = sunlight(sunHeight) * sunShadow() * (1.0 - 0.8 * cloud);
    // A low sun is made stronger, so that most of the globe is in full day.
    direct *= 1.5 - 0.55 * sunHeight;
    vec3 ambient = skylight(sunHeight) * (0.82 + 0.18 * dot(normal, up)) * openness;
#if defined(LAND) || defined(PROPS)
    // Sunlit plaster throws warm light back into the streets.
    ambient += sunlight(sunHeight) * vec3(0.24, 0.17, 0.08) * cover.y;
#endif
    // Moonlight, which gives the night side its shapes.
    ambient += vec3(0.04, 0.07, 0.15) * (night * ramp(0.2, 1.0, dot(normal, fromCamera * vec3(0.6, 0.4, 0.69))));
    vec3 light = albedo * (direct * (1.1 * ramp(-0.1, 0.85, dot(normal, sun))) + ambient) + glow;
#if defined(SEA) || defined(FAR) || defined(DECALS)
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
    result = vec4(encoded(light), 1.0) * alpha;
}
