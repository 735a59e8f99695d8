/*{
  "DESCRIPTION": "Rings on dark water, from two drops whose waves cross.",
  "INPUTS": [
    {"NAME": "crests", "TYPE": "color", "DEFAULT": [0.16, 0.44, 0.56, 1], "DESCRIPTION": "The colour where waves meet."},
    {"NAME": "water", "TYPE": "color", "DEFAULT": [0.01, 0.05, 0.12, 1], "DESCRIPTION": "The colour between them."},
    {"NAME": "firstDrop", "TYPE": "point2D", "DEFAULT": [0.25, 0.35], "DESCRIPTION": "Where one set of rings starts."},
    {"NAME": "secondDrop", "TYPE": "point2D", "DEFAULT": [0.8, 0.7], "DESCRIPTION": "Where the other starts."},
    {"NAME": "rings", "TYPE": "float", "DEFAULT": 9, "MIN": 1, "MAX": 40, "DESCRIPTION": "How many cross the picture."},
    {"NAME": "speed", "TYPE": "float", "DEFAULT": 1, "MIN": -4, "MAX": 4, "DESCRIPTION": "How fast they spread."}
  ]
}*/

float waveFrom(vec2 drop)
{
    float away = distance(isf_FragNormCoord, drop);
    return sin(6.2832 * (rings * away - 0.3 * speed * TIME)) / (1.0 + 1.2 * away);
}

void main()
{
    float height = 0.5 + 0.32 * (waveFrom(firstDrop) + waveFrom(secondDrop));
    gl_FragColor = vec4(mix(water.rgb, crests.rgb, 1.3 * height * height * height), 1.0);
}
