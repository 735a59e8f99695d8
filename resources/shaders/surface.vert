// Places one instance of a mesh, or with TUBE, stretches a tunnel segment between its two rings.
// BLOCK and BACKDROP are the field's; their copyFarRotation and copyPlace.w are as scene/field_blocks.h says.
// For any other SHAPE, copyPlace.w is the share of the fog that it is spared.
in vec3 vertexPosition;
in vec3 meshNormal;
in vec2 meshUv;
in vec4 meshEdges;
in vec4 copyPlace;
in vec4 copyRotation;
in vec4 copySize;
in vec4 copyFarRotation;
in vec4 copyTint;
in vec2 copyExtra;

uniform mat4 sceneView;
uniform mat4 sceneProjection;
uniform vec4 tilingAndOffset;

out vec3 seenAt;
out vec3 normal;
out vec2 uv;
out vec4 edges;
out vec2 place;
out vec2 local;
out vec3 sight;
out vec4 shore;
out float buried;
flat out float flank;
flat out float drift;
flat out float fogShare;
flat out vec4 tint;
flat out float random;

vec3 turned(vec4 rotation, vec3 v)
{
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

bool has(int flag)
{
    return (int(copyPlace.w) & flag) != 0;
}

// Lays patterns over the mesh so that they run on from one copy to the next. Returns false for a hidden face.
bool layOut()
{
    local = vertexPosition.xy;
    shore = vec4(1.0);
    buried = flank = drift = 0.0;
    fogShare = 1.0;
#if defined(TUBE)
    // Measured from the face's middle, so that no face spans the place where the angle starts again.
    vec2 middle = -meshNormal.xy;
    float angle = atan(middle.x, -middle.y) + atan(middle.x * local.y - middle.y * local.x, dot(middle, local));
    place = vec2(angle * 4.0 / 3.14159265, (copyExtra.x + vertexPosition.z) / 1.5);
    local.x = place.x / 4.0;
    drift = sceneView[0][2] + 0.5 * sceneView[2][2];
#elif defined(BLOCK)
    vec4 open = vec4(has(1), has(2), has(4), has(8));
    float behind = 0.5 - vertexPosition.z;
    vec2 cell = copyFarRotation.xy + local + 0.5;
    float surface = local.x < 0.0 ? copyFarRotation.z : copyFarRotation.w;
    flank = dot(open, max(vec4(-meshNormal.xy, meshNormal.xy), 0.0));
    shore = vec4(0.5 + local, 0.5 - local) + 4.0 * (1.0 - open) + behind;
    buried = has(32) ? 0.4 : (has(16) ? cell.y - surface : surface - cell.y);
    place = (cell.yx + flank * behind * abs(meshNormal.yx)) / 4.0;
    local = cell;
    if (has(64) && flank == 0.0 && meshNormal.z < 0.5)
        return false;
#elif defined(BACKDROP)
    place = 8.0 * (local.yx + vec2(0.0, copyFarRotation.x));
    drift = copyFarRotation.y;
#else
    fogShare = 1.0 - copyPlace.w;
    vec3 lean = abs(meshNormal);
    if (lean.z < max(lean.x, lean.y) - 0.01)
        local = lean.x < lean.y + 0.01 ? vertexPosition.xz : vertexPosition.zy;
    place = local + floor(8.0 * copyExtra.y);
#endif
    place = place * tilingAndOffset.xy + tilingAndOffset.zw;
    return true;
}

void main()
{
#ifdef TUBE
    // Chosen and not blended, so that neighbouring segments get the very same corner.
    bool isFar = vertexPosition.z > 0.5;
    vec4 ring = isFar ? copySize : copyPlace;
    vec4 rotation = isFar ? copyFarRotation : copyRotation;
    vec3 world = ring.xyz + turned(rotation, vec3(vertexPosition.xy * ring.w, 0.0));
    vec3 facing = turned(rotation, meshNormal);
#else
    vec3 size = abs(copySize.xyz);
    vec3 corner = vertexPosition;
#if defined(BLOCK) && !defined(ADDITIVE)
    // Blocks widen toward the back, so that the backdrop doesn't glint through the narrow gaps between them.
    if (has(128) && corner.z < 0.0)
        corner.xy *= vec2(has(corner.x < 0.0 ? 1 : 4) ? 1.0 : 1.2, has(corner.y < 0.0 ? 2 : 8) ? 1.0 : 1.2);
#endif
    vec3 world = copyPlace.xyz + turned(copyRotation, corner * size);
    vec3 facing = turned(copyRotation, meshNormal / max(size, 1e-4));
#endif
    seenAt = (sceneView * vec4(world, 1.0)).xyz;
    normal = normalize(mat3(sceneView) * facing);
    uv = (meshUv + vec2(0.0, copyExtra.x)) * tilingAndOffset.xy + tilingAndOffset.zw;
    edges = meshEdges;
    tint = copyTint;
    random = copyExtra.y;
    sight = vec3(seenAt.xy * sceneProjection[1][1], -seenAt.z);
    gl_Position = layOut() ? sceneProjection * vec4(seenAt, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
