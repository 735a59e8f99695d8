// Stretches the finished scene over the whole target.
in vec2 uv;
uniform sampler2D source;
out vec4 colour;

void main()
{
    colour = texture(source, uv);
}
