// The pixels that the flash guard meters: in the upper half from the scene as written, and in the lower as shown.
// They are the ones that FlashGuard::sampledPixel names, as present.frag will draw them.
uniform sampler2D source;
uniform sampler2D shown;
uniform vec4 sizes; // of the grid, and of the picture
out vec4 colour;

void main()
{
    ivec2 grid = ivec2(sizes.xy);
    int row = 2 * grid.y - 1 - int(gl_FragCoord.y);
    ivec2 cell = ivec2(gl_FragCoord.x, row < grid.y ? row : row - grid.y);
    uint bits = (uint(cell.x) * 73856093u ^ uint(cell.y) * 19349663u) * 2654435761u;
    ivec2 fine = cell * 256 + ivec2(bits >> 24, (bits >> 16) & 255u);
    vec2 place = (floor(vec2(fine) * sizes.zw / (sizes.xy * 256.0)) + 0.5) / sizes.zw;
    place.y = 1.0 - place.y;
    colour = row < grid.y ? textureLod(source, place, 0.0) : textureLod(shown, place, 0.0);
}
