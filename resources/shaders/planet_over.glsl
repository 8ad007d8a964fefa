// For what is laid over the kept picture.
uniform sampler2D depths;
uniform sampler2D clouds;

// 0 where the picture has something nearer than this fragment, and otherwise 1.
float unhidden() {
    float depth = gl_FragCoord.z - fwidth(gl_FragCoord.z) - 2e-5;
    return step(depth, texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r);
}

float unclouded() {
    return 1.0 - texture(clouds, gl_FragCoord.xy / vec2(textureSize(depths, 0))).a;
}
