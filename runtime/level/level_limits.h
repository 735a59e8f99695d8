// The sizes beyond which a level is refused.
#pragma once

namespace throughline::limits {

inline constexpr int formatVersion = 2;
inline constexpr int runFormatVersion = 1;
inline constexpr int runFileBytes = 256 << 20;
inline constexpr int textFileBytes = 16 << 20;
inline constexpr int nesting = 64;
inline constexpr int stages = 1000;
inline constexpr int difficulties = 8;
inline constexpr int rows = 512;
inline constexpr int pieceColumns = 2000;
inline constexpr int drawnColumns = 50000;
/// Drawn columns, and those that lead up to them.
inline constexpr int plannedColumns = 200000;
inline constexpr int livePropCopies = 100000;
/// Of signals, of props and of pieces.
inline constexpr int namedThings = 5000;
inline constexpr int smoothedSignals = 1000;
/// Of materials, of enemy types and of word lists.
inline constexpr int namedKinds = 1000;
/// Of a word, a caption or a banner.
inline constexpr int shownLetters = 1000;
/// In all word lists that differ, times the number of word lengths that the stages ask for.
inline constexpr int listedWords = 2'000'000;
inline constexpr int shaders = 100;
inline constexpr int shaderBytes = 256 << 10;
/// OpenGL promises room for not many more of either.
inline constexpr int shaderInputs = 200;
inline constexpr int shaderPictures = 12;
inline constexpr int filters = 8;
inline constexpr int enemies = 100000;
inline constexpr int enemyWords = 1000000;
/// Fragments of fragments, escorts of escorts, and so on.
inline constexpr int generations = 4;
inline constexpr int textureSide = 8192;
/// These two are of all of a level's files together.
inline constexpr int texturePixels = 135'000'000;
inline constexpr int shapeTriangles = 1'000'000;
inline constexpr int faceCorners = 2000;
inline constexpr int trianglesInView = 4'000'000;
inline constexpr double signalMemorySeconds = 4;
inline constexpr double captionSeconds = 30;
inline constexpr int diagnostics = 1000;

} // namespace throughline::limits
