// Covers the target, unless the shader has a vertex shader of its own that does otherwise.
in vec3 vertexPosition;
uniform vec2 tl_size;
out vec2 isf_FragNormCoord;

vec2 RENDERSIZE = tl_size;

void isf_vertShaderInit()
{
    isf_FragNormCoord = vertexPosition.xy;
    gl_Position = vec4(vertexPosition.xy * 2.0 - 1.0, 0.0, 1.0);
}

#define vv_vertShaderInit isf_vertShaderInit
