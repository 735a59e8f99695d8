/*{
  "DESCRIPTION": "The scene as a comic prints it: in dots that swell where it is bright.",
  "INPUTS": [
    {"NAME": "inputImage", "TYPE": "image"},
    {"NAME": "amount", "TYPE": "float", "DEFAULT": 0.7, "MIN": 0, "MAX": 1, "DESCRIPTION": "How much of the plain scene it replaces."},
    {"NAME": "rows", "TYPE": "float", "DEFAULT": 70, "MIN": 20, "MAX": 200, "DESCRIPTION": "How many dots fit from top to bottom."},
    {"NAME": "angle", "TYPE": "float", "DEFAULT": 30, "MIN": 0, "MAX": 90, "DESCRIPTION": "How far the rows lean, in degrees."}
  ]
}*/

void main()
{
    vec3 scene = IMG_THIS_PIXEL(inputImage).rgb;
    float turn = radians(angle);
    vec2 at = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * gl_FragCoord.xy * rows / RENDERSIZE.y;
    float brightest = max(max(scene.r, scene.g), max(scene.b, 0.004));
    // A dot's area goes with the brightness, so from afar the picture is as bright as it was.
    float radius = 0.6 * sqrt(brightest);
    float blur = 0.7 * rows / RENDERSIZE.y;
    float inside = 1.0 - smoothstep(radius - blur, radius + blur, length(fract(at) - 0.5));
    gl_FragColor = vec4(mix(scene, scene / sqrt(brightest) * inside, amount), 1.0);
}
