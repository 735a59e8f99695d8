// A rectangle of the target, given as left, bottom, width and height from 0 to 1.
in vec3 vertexPosition;
uniform vec4 area;
out vec2 uv;

void main()
{
    uv = vertexPosition.xy;
    gl_Position = vec4((area.xy + uv * area.zw) * 2.0 - 1.0, 0.0, 1.0);
}
