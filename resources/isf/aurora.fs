/*{
  "DESCRIPTION": "Curtains of light in a night sky, which the music lifts.",
  "INPUTS": [
    {"NAME": "hem", "TYPE": "color", "DEFAULT": [0.1, 0.62, 0.42, 1], "DESCRIPTION": "The colour at the foot of a curtain."},
    {"NAME": "crown", "TYPE": "color", "DEFAULT": [0.36, 0.14, 0.55, 1], "DESCRIPTION": "The colour that it fades into."},
    {"NAME": "sky", "TYPE": "color", "DEFAULT": [0.01, 0.02, 0.07, 1], "DESCRIPTION": "The colour behind them."},
    {"NAME": "speed", "TYPE": "float", "DEFAULT": 1, "MIN": -4, "MAX": 4, "DESCRIPTION": "How fast they sway."},
    {"NAME": "lift", "TYPE": "float", "DEFAULT": 0.3, "MIN": 0, "MAX": 1, "DESCRIPTION": "How much taller the music makes them."},
    {"NAME": "music", "TYPE": "audioFFT"}
  ]
}*/

vec3 curtain(vec2 at, float foot, float time, float reach)
{
    float sway = 0.07 * sin(5.0 * at.x + time) + 0.03 * sin(13.0 * at.x - 1.7 * time + 9.0 * foot);
    float above = (at.y - foot - sway) / reach;
    float rays = 0.78 + 0.22 * sin(70.0 * at.x + 40.0 * sway + time);
    float light = smoothstep(-0.12, 0.05, above) * (1.0 - smoothstep(0.0, 1.0, above));
    return mix(hem.rgb, crown.rgb, clamp(1.6 * above, 0.0, 1.0)) * light * rays;
}

void main()
{
    vec2 at = isf_FragNormCoord;
    float time = 0.35 * speed * TIME;
    float reach = 0.32 * (1.0 + lift * IMG_NORM_PIXEL(music, vec2(0.8 * at.x, 0.5)).r);
    vec3 light = curtain(at, 0.16, time, reach) + 0.7 * curtain(at, 0.56, 2.0 - 0.8 * time, reach);
    gl_FragColor = vec4(sky.rgb + light, 1.0);
}
