// Levels that are large in one way each.
#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace throughline::sized {

inline QJsonObject levelWith(const QJsonObject& members, const char* mode = "tunnel")
{
    QJsonObject level = members;
    level["format"] = 1;
    level["mode"] = mode;
    return level;
}

template <class Make>
QJsonObject numbered(int count, const Make& make)
{
    QJsonObject all;
    for (int index = 0; index < count; ++index)
        all.insert(QString::asprintf("n%05d", index), make(index));
    return all;
}

/// Each reads the one before.
inline QJsonObject signalChain(int count)
{
    return levelWith({{"signals", numbered(count, [](int index) {
                           return index == 0 ? "{eq-b}" : QString::asprintf("{my-n%05d} * 0.99", index - 1);
                       })}});
}

inline QJsonObject smoothedSignals(int count)
{
    return levelWith({{"signals", numbered(count, [](int index) {
                           return QJsonObject{
                               {"value", QString("{eq-b} * %1").arg(index)}, {"attack", 1}, {"release", 3}};
                       })}});
}

/// With a material for each five.
inline QJsonObject props(int count)
{
    const auto material = [](int index) {
        return QJsonObject{{"base", "Neon"},
                           {"properties", QJsonObject{{"_AccentColor", QJsonArray{index / 1000.0, 0, 0, 1}}}}};
    };
    const auto prop = [](int index) {
        return QJsonObject{{"everywhere", true},
                           {"every", 40},
                           {"material", QString::asprintf("n%05d", index / 5)},
                           {"scale", 0.2},
                           {"position", QJsonArray{index % 7 - 3, index % 5 - 2, index % 40}}};
    };
    return levelWith({{"materials", numbered((count + 4) / 5, material)}, {"props", numbered(count, prop)}});
}

/// All name words.txt, and an enemy of each comes.
inline QJsonObject wordLists(int count)
{
    QJsonArray waves;
    for (int index = 0; index < count; ++index)
        waves << QJsonObject{{"type", QString::asprintf("n%05d", index)}, {"start", index % 30}};
    return levelWith(
        {{"words", numbered(count, [](int) { return QJsonObject{{"file", "words.txt"}}; })},
         {"enemies",
          numbered(count, [](int index) { return QJsonObject{{"words", QString::asprintf("n%05d", index)}}; })},
         {"stages", QJsonArray{QJsonObject{{"enemies", waves}}}}});
}

/// Ten words each, and all on screen together.
inline QJsonObject enemies(int count)
{
    QJsonArray waves;
    for (int wave = 0; wave < 10; ++wave)
        waves << QJsonObject{{"type", "e"}, {"count", count / 10}, {"every", 0.01}};
    return levelWith({{"player", QJsonObject{{"health", 1000000}}},
                      {"enemies", QJsonObject{{"e", QJsonObject{{"wordCount", 10}, {"approach", 600}}}}},
                      {"stages", QJsonArray{QJsonObject{{"bars", 400}, {"enemies", waves}}}}});
}

inline QJsonObject longField(int columns)
{
    return levelWith(
        {{"player", QJsonObject{{"health", 1000000}}}, {"stages", QJsonArray{QJsonObject{{"length", columns}}}}},
        "blocks");
}

/// Of four letters, all different.
inline QByteArray wordFile(int count)
{
    QByteArray text;
    for (int word = 0; word < count; ++word) {
        for (int rest = word, letter = 0; letter < 4; ++letter, rest /= 26)
            text += static_cast<char>('a' + rest % 26);
        text += '\n';
    }
    return text;
}

} // namespace throughline::sized
