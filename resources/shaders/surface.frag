// What every base material shares. Its inputs follow, and then its own file, which defines shade().
in vec3 seenAt;
in vec3 normal;
in vec2 uv;
in vec4 edges;
in vec2 place;       // for patterns: across the way and along it. 8 goes round a tunnel, and 1 is four blocks
in vec2 local;       // on a shape, -0.5 to 0.5; on a block, its column and row; in a tunnel, x is -1 to 1 from the floor
in vec3 sight;       // see onScreen()
in vec4 shore;       // on a block, the distance to each side that is open
in float buried;     // on a block, rows from the cave
flat in float flank; // 1 on a block's side that faces the cave
flat in float drift; // how far a distant view has passed, in half heights of the picture
flat in float fogShare;
flat in vec4 tint;
flat in float random;

uniform sampler2D picture;
uniform float rush; // 1 on walls whose rings pass often enough to flash
uniform vec3 background;
uniform vec3 haze; // fog, the depth where it starts, and the horizon
uniform float pixelScale; // pixels for each one of a 720-pixel-high picture
uniform float tl_time;
#define TL_HAS_TIME
float sceneTime = tl_time;
uniform float bands[32]; // {eq-0} to {eq-31}

out vec4 colour;

vec4 shade();

// Set by a material that shows a distance of its own, which no fog should hide.
bool isWindow = false;

vec4 texel()
{
#ifdef TEXTURED
    // Colours are stored times their alpha, so that an invisible pixel adds nothing to its neighbours.
    vec4 stored = texture(picture, uv);
    return vec4(stored.rgb / max(stored.a, 1e-4), stored.a);
#else
    return vec4(1.0);
#endif
}

float smallest(vec4 v)
{
    return min(min(v.x, v.y), min(v.z, v.w));
}

// How strongly each of a face's edges is drawn: in full, but for rings that rush past, which get this share.
vec4 edgeShares(float ofRings)
{
    return mix(vec4(1.0), vec4(1.0, ofRings, 1.0, ofRings), rush);
}

// The share of the tint that is too faint to flash on a dark face.
float faintShare()
{
    return min(1.0, 0.2 * inversesqrt(dot(tint.rgb * tint.rgb, vec3(0.2126, 0.7152, 0.0722)) + 1e-6));
}

// How much of this pixel is within `width` of its face's edge. Far lines dim and don't sparkle.
float outline(float width, vec4 shares)
{
    vec4 blur = fwidth(edges) + 1e-6;
    vec4 cover = clamp((width - edges) / blur + 0.5, 0.0, 1.0) * min(vec4(1.0), 2.0 * width / blur);
    return 1.0 - smallest(1.0 - cover * shares);
}

// From the middle of the picture, whose top is at 1.
vec2 onScreen()
{
    return sight.xy / sight.z;
}

// From -1 to 1 and back in each whole number, at a third of a sine's cost.
vec4 waves(vec4 x)
{
    vec4 ramp = abs(2.0 * fract(x) - 1.0);
    return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

float wave(float x)
{
    return waves(vec4(x)).x;
}

float ramp(float from, float to, float x)
{
    return clamp((x - from) / (to - from), 0.0, 1.0);
}

// Random bits for a cell of a pattern that closes on itself after `lanes`, a power of two.
uint bitsOf(vec2 cell, int lanes)
{
    uint bits = uint(int(cell.x) & (lanes - 1)) * 0x3c6ef35fu + uint(int(cell.y)) * 0x5bd1e9a7u + 0x1234567u;
    bits = (bits ^ (bits >> 14)) * 0x6a09e667u;
    return bits ^ (bits >> 16);
}

vec3 randomsOf(vec2 cell, int lanes)
{
    return vec3(ivec3(uvec3(bitsOf(cell, lanes)) >> uvec3(0, 10, 20)) & 1023) / 1024.0;
}

// How much of a pixel `blur` wide lies within `width` of a line that is `away` from it.
float stroke(float away, float width, float blur)
{
    float perPixel = 1.0 / (blur + 1e-6);
    return clamp((width - abs(away)) * perPixel + 0.5, 0.0, 1.0) * min(1.0, 2.0 * width * perPixel);
}

// A pattern gives way to its mean before its cells, of which `blur` fit in a pixel, are small enough to shimmer.
float resolved(float pattern, float mean, float blur)
{
    return mix(pattern, mean, ramp(0.22, 0.5, blur));
}

float bandAt(float share)
{
    return bands[clamp(int(share * 32.0), 0, 31)];
}

// The lines that tell a form: where blocks meet the cave, a tunnel's corners, or a shape's edges.
float rim(float width)
{
#if defined(BLOCK)
    float away = smallest(shore);
    return stroke(away, width, min(fwidth(away), 0.25));
#elif defined(TUBE)
    return stroke(min(edges.x, edges.z), 0.15 * width, fwidth(edges.x));
#elif defined(BACKDROP)
    return 0.0;
#else
    float away = smallest(edges);
    return stroke(away, 0.6 * width, fwidth(away));
#endif
}

// Gives a flat pattern the form of what it is on, so that a player sees where a wall or an enemy ends.
vec4 formed(vec3 pattern)
{
#if defined(BLOCK)
    float near = 1.0 - ramp(-0.5, 5.0, buried);
    pattern = pattern * (0.45 + 0.55 * near) + tint.rgb * 0.16 * near * near;
    pattern = mix(pattern, (0.3 * pattern + 0.28 * tint.rgb) * (1.0 - 0.8 * smallest(shore)), flank);
    pattern = mix(pattern, 0.85 * tint.rgb + 0.15, rim(0.1));
#elif defined(BACKDROP)
    isWindow = true;
#elif defined(SHAPE)
    float lit = abs(dot(normal, vec3(-0.32, 0.6, 0.73)));
    pattern = mix(pattern * (0.6 + 0.4 * lit) + 0.22 * lit * tint.rgb, 0.8 * tint.rgb + 0.2, rim(0.05));
#endif
    return texel() * vec4(pattern, tint.a);
}

void main()
{
    vec4 shaded = clamp(shade(), 0.0, 1.0);
    float clear = exp(-haze.x * fogShare * max(-seenAt.z - haze.y, 0.0));
    if (haze.z > 0.0)
        clear *= 1.0 - smoothstep(0.75 * haze.z, 0.97 * haze.z, length(seenAt));
    if (isWindow)
        clear = 1.0;
#ifdef ADDITIVE
    colour = vec4(shaded.rgb, shaded.a * clear);
#else
    colour = vec4(mix(background, shaded.rgb, clear), shaded.a);
#endif
}
