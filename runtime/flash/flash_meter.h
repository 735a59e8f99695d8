// Finds where a sequence of pictures flashes, by WCAG 2.3.1's general and red flash thresholds.
#pragma once

#include <QImage>

#include <array>
#include <deque>
#include <vector>

namespace throughline {

/// What counts as too much flashing. The defaults are WCAG's.
struct FlashThresholds {
    static constexpr int mostTransitions = 7;

    int transitions = mostTransitions; ///< that make a pixel flash
    double seconds = 1;                ///< within which they fall; 2 at most
    double area = 0.25;                ///< the share of a focus that may flash
};

struct FlashVerdict {
    bool general = false;
    bool red = false;
    double area = 0;               ///< the share of the worst focus that flashes
    double since = 0;              ///< the time of the first transition among those that fail
    QPointF anyPlace;              ///< that flashes; places go from 0 to 1 from the top left
    std::vector<QPointF> lighting; ///< some flashing places that the last picture has turned bright, or red

    bool fails() const { return general || red; }
};

class FlashMeter {
public:
    /// `focus` is the part of the picture that the eye takes in at once.
    FlashMeter(const QSize& size, const QSize& focus);

    /// The picture must have the meter's size. Whatever has changed in it counts as having changed at that time.
    void add(const QImage& picture, double seconds);
    /// Of the transitions up to now.
    FlashVerdict verdict(double now, const FlashThresholds& thresholds = {}) const;

private:
    /// A pixel's last transitions of one kind. They alternate.
    struct Transitions {
        std::array<int, FlashThresholds::mostTransitions> frames{}; ///< the newest first; 0 for none
        int direction = 0;                                          ///< of the newest: 1 to bright or red, -1 away

        void add(int frame, bool rises);
    };
    /// The lowest and highest that a quantity has been since its last transition.
    struct Swing {
        float lowest = 2;
        float highest = -1;

        void include(float value);
    };
    struct Chroma {
        float u = 0;
        float v = 0;
    };
    struct Pixel {
        QRgb colour = 0;
        Swing luminance;
        Swing redness;
        bool lowestIsSaturated = false; ///< of the redness
        bool highestIsSaturated = false;
        bool hasRed = false;
        bool hasOther = false;
        Chroma reddest;  ///< of its saturated states since it turned red
        Chroma farthest; ///< from red, since it turned away
    };
    /// Red is measured twice: by its amount as in WCAG 2.0, and by its chromaticity as in 2.2.
    enum Kind { Luminance, Redness, Chromaticity, KindCount };

    void follow(size_t index, QRgb colour);
    void followLuminance(Pixel& pixel, Transitions& transitions, float luminance) const;
    void followRedness(Pixel& pixel, Transitions& transitions, float redness, bool isSaturated) const;
    void followChromaticity(Pixel& pixel, Transitions& transitions, const Chroma& chroma, bool isSaturated) const;
    bool judge(Kind kind, int firstFrame, const FlashThresholds& thresholds, FlashVerdict& verdict) const;
    double timeOfFrame(int frame) const { return m_times.at(frame - m_frame - 1 + std::ssize(m_times)); }

    QSize m_size;
    QSize m_focus;
    int m_frame = 0;                                 ///< the last one's number, from 1
    std::deque<double> m_times;                      ///< of the last frames
    std::deque<std::array<int, KindCount>> m_counts; ///< of the transitions in each of those
    std::vector<Pixel> m_pixels;
    std::array<std::vector<Transitions>, KindCount> m_transitions;
};

} // namespace throughline
