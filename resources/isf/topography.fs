/*{
  "DESCRIPTION": "The contour lines of a map, over hills that slowly shift.",
  "INPUTS": [
    {"NAME": "ink", "TYPE": "color", "DEFAULT": [0.72, 0.5, 0.24, 1], "DESCRIPTION": "The colour of the lines."},
    {"NAME": "valleys", "TYPE": "color", "DEFAULT": [0.02, 0.06, 0.09, 1], "DESCRIPTION": "The colour of the low ground."},
    {"NAME": "peaks", "TYPE": "color", "DEFAULT": [0.2, 0.11, 0.13, 1], "DESCRIPTION": "The colour of the high ground."},
    {"NAME": "lines", "TYPE": "float", "DEFAULT": 8, "MIN": 2, "MAX": 30, "DESCRIPTION": "How many lie between the two."},
    {"NAME": "flood", "TYPE": "float", "DEFAULT": 0, "MIN": -1, "MAX": 1, "DESCRIPTION": "Moves each line up to the next."},
    {"NAME": "speed", "TYPE": "float", "DEFAULT": 1, "MIN": -4, "MAX": 4, "DESCRIPTION": "How fast the hills shift."}
  ]
}*/

void main()
{
    float time = 0.08 * speed * TIME;
    vec2 at = 6.0 * isf_FragNormCoord;
    at += 0.55 * sin(1.3 * at.yx + vec2(time, -1.4 * time));
    float height = 0.5 + 0.3 * sin(at.x + time) * cos(0.9 * at.y) + 0.18 * sin(0.7 * at.x + 1.6 * at.y - time);
    float level = lines * height - flood;
    float blur = fwidth(level) + 1e-4;
    float line = (1.0 - smoothstep(0.0, 0.04 + blur, abs(fract(level) - 0.5))) * min(1.0, 0.12 / blur);
    gl_FragColor = vec4(mix(mix(valleys.rgb, peaks.rgb, height), ink.rgb, line), 1.0);
}
