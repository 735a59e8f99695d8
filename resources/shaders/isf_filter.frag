// Runs an ISF shader over the finished scene. Where a filter's result is see-through it is black, and where a
// generator's is, the scene shows.
in vec2 isf_FragNormCoord;
uniform vec2 tl_size;
uniform sampler2D tl_scene;
out vec4 tl_result;

vec2 RENDERSIZE = tl_size;
vec4 isf_FragCoord = gl_FragCoord;
vec4 isf_FragColor = vec4(0.0);

void tl_main();

void main()
{
    tl_main();
    vec4 result = clamp(isf_FragColor, 0.0, 1.0);
#ifdef TL_OVER_SCENE
    tl_result = vec4(mix(texture(tl_scene, gl_FragCoord.xy / tl_size).rgb, result.rgb, result.a), 1.0);
#else
    tl_result = vec4(result.rgb * result.a, 1.0);
#endif
}
