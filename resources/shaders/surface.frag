// What every base material shares. The material's own file follows, and defines shade().
in vec3 seenAt;
in vec3 normal;
in vec2 uv;
in vec4 edges;
in vec2 around;
flat in vec4 tint;
flat in float random;

uniform sampler2D picture;
uniform vec4 accent;
uniform vec4 knobs;
uniform vec3 background;
uniform vec3 haze; // fog, the depth where it starts, and the horizon
uniform float pixelScale; // pixels for each one of a 720-pixel-high picture
uniform float sceneTime;
uniform float bands[32]; // {eq-0} to {eq-31}

out vec4 colour;

vec4 shade();

vec4 texel()
{
#ifdef TEXTURED
    return texture(picture, uv);
#else
    return vec4(1.0);
#endif
}

float smallest(vec4 v)
{
    return min(min(v.x, v.y), min(v.z, v.w));
}

// How much of this pixel is within `width` of its face's edge. Far lines dim and don't sparkle.
float outline(float width)
{
    vec4 blur = fwidth(edges) + 1e-6;
    vec4 cover = clamp((width - edges) / blur + 0.5, 0.0, 1.0) * min(vec4(1.0), 2.0 * width / blur);
    return 1.0 - smallest(1.0 - cover);
}

void main()
{
    vec4 shaded = clamp(shade(), 0.0, 1.0);
    float clear = exp(-haze.x * max(-seenAt.z - haze.y, 0.0));
    if (haze.z > 0.0)
        clear *= 1.0 - smoothstep(0.75 * haze.z, 0.97 * haze.z, length(seenAt));
#ifdef ADDITIVE
    colour = vec4(shaded.rgb, shaded.a * clear);
#else
    colour = vec4(mix(background, shaded.rgb, clear), shaded.a);
#endif
}
