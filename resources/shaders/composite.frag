// The finished scene, with BLOOM, FRINGING and SHRINKING only where they are in use: each costs software OpenGL dearly.
in vec2 uv;
uniform sampler2D source;
uniform sampler2D glow;
uniform vec3 strengths; // bloom, vignette, fringing
out vec4 colour;

void main()
{
    vec2 outward = uv - 0.5;
#ifdef SHRINKING
    vec3 scene = texture(source, uv).rgb;
#else
    vec3 scene = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb;
#endif
#ifdef FRINGING
    vec2 shift = outward * dot(outward, outward) * strengths.z * 0.08;
    scene.rb = vec2(texture(source, uv - shift).r, texture(source, uv + shift).b);
#endif
#ifdef BLOOM
    // Added as a screen adds light, so that a bright wall keeps its colour.
    scene += (1.0 - scene) * min(texture(glow, uv).rgb * strengths.x * 1.3, 1.0);
#endif
    colour = vec4(scene * (1.0 - strengths.y * smoothstep(0.08, 0.55, dot(outward, outward))), 1.0);
}
