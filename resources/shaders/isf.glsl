// What ISF promises a shader. RENDERSIZE and the inputs are declared around it.
#ifndef TL_HAS_TIME
uniform float tl_time;
#endif

float TIME = tl_time;
float TIMEDELTA = 1.0 / 60.0;
int FRAMEINDEX = int(tl_time * 60.0 + 0.5);
const int PASSINDEX = 0;
vec4 DATE = vec4(2000.0, 1.0, 1.0, tl_time); // a moment looks the same on any day

vec2 IMG_SIZE(sampler2D image)
{
    return vec2(textureSize(image, 0));
}

// Pictures are stored to repeat, and times their alpha.
vec4 IMG_NORM_PIXEL(sampler2D image, vec2 at)
{
    vec2 edge = 0.5 / IMG_SIZE(image);
    vec4 stored = texture(image, clamp(at, edge, 1.0 - edge));
    return vec4(stored.rgb / max(stored.a, 1e-4), stored.a);
}

vec4 IMG_PIXEL(sampler2D image, vec2 at)
{
    return IMG_NORM_PIXEL(image, at / IMG_SIZE(image));
}

#define IMG_THIS_PIXEL(image) IMG_NORM_PIXEL(image, isf_FragNormCoord)
#define IMG_THIS_NORM_PIXEL(image) IMG_NORM_PIXEL(image, isf_FragNormCoord)
#define vv_FragNormCoord isf_FragNormCoord
