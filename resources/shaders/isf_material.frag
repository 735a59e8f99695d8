// Lays an ISF generator over a surface. Its picture covers each face of a shape. On walls it is mirrored at its edges,
// so that no seam shows. A name that is added here belongs in the list in shader_source.cpp.
in vec3 seenAt;
in vec2 uv;
in vec2 place;
in vec4 shore;
flat in float flank;
flat in float fogShare;
flat in vec4 tint;

uniform sampler2D picture;
uniform vec3 background;
uniform vec3 haze;

out vec4 colour;

vec2 tl_mirrored(vec2 at)
{
    return 1.0 - abs(mod(at, 2.0) - 1.0);
}

const vec2 RENDERSIZE = vec2(512.0);
#if defined(TUBE)
vec2 isf_FragNormCoord = tl_mirrored(place / 4.0);
#elif defined(BLOCK)
vec2 isf_FragNormCoord = tl_mirrored(place.yx / 6.0);
#elif defined(BACKDROP)
vec2 isf_FragNormCoord = tl_mirrored(place.yx / 8.0 + 0.5);
#else
vec2 isf_FragNormCoord = fract(uv);
#endif
vec4 isf_FragCoord = vec4(isf_FragNormCoord * RENDERSIZE, 0.0, 1.0);
vec4 isf_FragColor = vec4(0.0);

void tl_main();

void main()
{
    tl_main();
    vec4 shaded = clamp(isf_FragColor, 0.0, 1.0) * tint;
#ifdef TEXTURED
    vec4 stored = texture(picture, uv);
    shaded *= vec4(stored.rgb / max(stored.a, 1e-4), stored.a);
#endif
#ifdef BLOCK
    // Darker sides and a pale rim, so that a player sees where a wall ends whatever its picture.
    float away = min(min(shore.x, shore.y), min(shore.z, shore.w));
    float rim = clamp((0.08 - away) / (min(fwidth(away), 0.25) + 1e-6) + 0.5, 0.0, 1.0);
    shaded.rgb = mix(shaded.rgb * (1.0 - 0.6 * flank), 0.4 * shaded.rgb + 0.4, rim);
#endif
    float clear = exp(-haze.x * fogShare * max(-seenAt.z - haze.y, 0.0));
    if (haze.z > 0.0)
        clear *= 1.0 - smoothstep(0.75 * haze.z, 0.97 * haze.z, length(seenAt));
#ifdef BACKDROP
    clear = 1.0;
#endif
#ifdef ADDITIVE
    colour = vec4(shaded.rgb, shaded.a * clear);
#else
    // It writes its depth, so what can't be seen must not hide what is drawn later.
    if (shaded.a < 0.004)
        discard;
    colour = vec4(mix(background, shaded.rgb, clear), shaded.a);
#endif
}

#undef TUBE
#undef BLOCK
#undef BACKDROP
#undef SHAPE
#undef TEXTURED
#undef ADDITIVE
