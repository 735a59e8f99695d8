/*{
  "DESCRIPTION": "A ring that bends the picture as it spreads. It starts with one in each bar; give Progress the signal {eq-phase} for one on each beat.",
  "INPUTS": [
    {"NAME": "inputImage", "TYPE": "image"},
    {"NAME": "progress", "TYPE": "float", "DEFAULT": 0.35, "MIN": 0, "MAX": 1, "DESCRIPTION": "How far it has spread. At 1 it is gone."},
    {"NAME": "strength", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1, "DESCRIPTION": "How much it bends the picture."},
    {"NAME": "width", "TYPE": "float", "DEFAULT": 0.12, "MIN": 0.02, "MAX": 0.5, "DESCRIPTION": "As a share of the picture's height."},
    {"NAME": "centre", "TYPE": "point2D", "DEFAULT": [0.5, 0.5], "DESCRIPTION": "Where it starts."}
  ]
}*/

void main()
{
    vec2 shape = vec2(RENDERSIZE.x / RENDERSIZE.y, 1.0);
    vec2 outward = (isf_FragNormCoord - centre) * shape;
    float away = length(outward) + 1e-4;
    float across = clamp((away - 1.1 * progress) / width, -1.0, 1.0);
    float bend = across * (1.0 - across * across) * (1.0 - progress) * smoothstep(0.0, 0.1, progress);
    vec2 shift = outward / away / shape * bend * width * 2.0 * strength;
    vec3 bent = IMG_NORM_PIXEL(inputImage, isf_FragNormCoord - shift).rgb;
    bent.b = IMG_NORM_PIXEL(inputImage, isf_FragNormCoord - 1.3 * shift).b;
    gl_FragColor = vec4(bent, 1.0);
}
