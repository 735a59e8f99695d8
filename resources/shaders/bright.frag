// Shrinks the scene to a quarter and keeps what is bright enough to glow.
in vec2 uv;
uniform sampler2D source;
uniform vec2 stride;
out vec4 colour;

void main()
{
    vec3 sum = texture(source, uv + stride * vec2(-1.0, -1.0)).rgb + texture(source, uv + stride * vec2(1.0, -1.0)).rgb +
               texture(source, uv + stride * vec2(-1.0, 1.0)).rgb + texture(source, uv + stride * vec2(1.0, 1.0)).rgb;
    vec3 mean = sum / 4.0;
    colour = vec4(mean * smoothstep(0.1, 0.65, max(mean.r, max(mean.g, mean.b))), 1.0);
}
