// Brings the oversampled picture down to size, and darkens its creases.
uniform sampler2D picture;
uniform sampler2D depths;
// Four entries of the projection: the scales of X and Y, and the two that give depth.
uniform vec4 lens;
uniform float spacing;
in vec2 uv;
out vec4 result;

float distanceAt(ivec2 texel) {
    return lens.w / (texelFetch(depths, clamp(texel, ivec2(0), textureSize(depths, 0) - 1), 0).r * 2.0 - 1.0 + lens.z);
}

void main() {
    vec2 size = vec2(textureSize(depths, 0));
    ivec2 texel = ivec2(uv * size - 0.25);
    float depth = texelFetch(depths, texel, 0).r;
    float here = distanceAt(texel);
    float turn = 0.5 * fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));
    vec2 arm = vec2(cos(turn), sin(turn));
    float reach = 0.3 * min(spacing, 0.15);
    float crease = 0.0;
    int pairs = depth < 1.0 ? 12 : 0;
    for (int pair = 0; pair < pairs; ++pair) {
        // On a plane, however it slopes, opposite samples cancel out.
        arm = mat2(-0.737, 0.675, -0.675, -0.737) * arm;
        float span = reach * (float(pair) + 1.5) / 12.5;
        ivec2 offset = ivec2(round(arm * lens.xy * size * (0.5 * span / here)));
        vec2 nearer = here - vec2(distanceAt(texel + offset), distanceAt(texel - offset));
        float close = clamp(1.6 - max(nearer.x, nearer.y) / (2.5 * reach), 0.0, 1.0);
        crease += clamp((nearer.x + nearer.y) / (2.0 * span) - 0.1, 0.0, 1.0) * close / 12.0;
    }
    result = texture(picture, uv) * (1.0 - min(crease, 0.7) * vec4(0.62, 0.56, 0.42, 0.0));
    gl_FragDepth = depth;
}
