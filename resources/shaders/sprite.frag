// A painted picture, whose first row is its top.
in vec2 uv;
uniform sampler2D source;
uniform float opacity;
out vec4 colour;

void main()
{
    colour = texture(source, vec2(uv.x, 1.0 - uv.y)) * vec4(1.0, 1.0, 1.0, opacity);
}
