// What Shadertoy promises a shader. Its alpha means nothing there.
vec3 iResolution = vec3(RENDERSIZE, 1.0);
float iTime = TIME;
float iGlobalTime = TIME;
float iTimeDelta = TIMEDELTA;
float iFrameRate = 60.0;
int iFrame = FRAMEINDEX;
vec4 iDate = DATE;
float iSampleRate = 48000.0;
float iChannelTime[4] = float[4](TIME, TIME, TIME, TIME);

void mainImage(out vec4 result, in vec2 pixel);

void tl_main()
{
    mainImage(isf_FragColor, isf_FragCoord.xy);
    isf_FragColor.a = 1.0;
}
