/*{
  "DESCRIPTION": "Panes of stained glass in dark lead, with light wandering behind them.",
  "INPUTS": [
    {"NAME": "warm", "TYPE": "color", "DEFAULT": [0.62, 0.27, 0.12, 1], "DESCRIPTION": "The colour of some panes."},
    {"NAME": "cool", "TYPE": "color", "DEFAULT": [0.08, 0.24, 0.58, 1], "DESCRIPTION": "The colour of the others."},
    {"NAME": "panes", "TYPE": "float", "DEFAULT": 7, "MIN": 2, "MAX": 24, "DESCRIPTION": "How many lie side by side."},
    {"NAME": "lead", "TYPE": "float", "DEFAULT": 0.07, "MIN": 0, "MAX": 0.3, "DESCRIPTION": "How wide the seams are."},
    {"NAME": "light", "TYPE": "float", "DEFAULT": 0.8, "MIN": 0, "MAX": 2, "DESCRIPTION": "How bright it is behind them."},
    {"NAME": "speed", "TYPE": "float", "DEFAULT": 1, "MIN": -4, "MAX": 4, "DESCRIPTION": "How fast the light wanders."}
  ]
}*/

vec2 scatter(vec2 cell)
{
    vec2 mixed = fract(cell * vec2(0.3183, 0.3679) + cell.yx * 0.1372 + 0.27) * 19.0;
    return fract(mixed.x * mixed.y * (mixed + mixed.yx * 0.37));
}

void main()
{
    vec2 at = isf_FragNormCoord * panes;
    vec2 corner = floor(at - 0.5);
    float nearest = 9.0;
    float second = 9.0;
    vec2 own = vec2(0.0);
    for (int index = 0; index < 4; ++index) {
        vec2 cell = corner + vec2(index & 1, index >> 1);
        vec2 dice = scatter(cell);
        float away = distance(at, cell + 0.22 + 0.56 * dice);
        second = min(second, max(nearest, away));
        own = away < nearest ? dice : own;
        nearest = min(nearest, away);
    }
    float glow = 0.72 + 0.28 * sin(0.6 * speed * TIME + 6.2832 * own.y);
    vec3 pane = mix(cool.rgb, warm.rgb, smoothstep(0.35, 0.75, own.x)) * light * glow * (1.15 - 0.55 * nearest);
    gl_FragColor = vec4(mix(vec3(0.02), pane, smoothstep(0.6 * lead, lead + 0.02, second - nearest)), 1.0);
}
