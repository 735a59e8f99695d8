// Finds where a sequence of pictures flashes, by WCAG 2.3.1's general and red flash thresholds.
#pragma once

#include <QImage>

#include <array>
#include <vector>

namespace throughline {

class FlashMeter {
public:
    /// What a picture adds to those before it.
    struct Verdict {
        bool general = false;
        bool red = false;
        double area = 0;              ///< the share of the worst field that flashes
        int firstFrame = 0;           ///< of the flashes that fail
        QPoint anyPixel;              ///< that flashes
        std::vector<QPoint> lighting; ///< some flashing pixels that have just turned bright, or red

        bool fails() const { return general || red; }
    };

    /// `field` is the part of the picture that the eye takes in at once.
    FlashMeter(const QSize& size, const QSize& field, double framesASecond);

    /// The picture must have the meter's size.
    Verdict add(const QImage& picture);

private:
    static constexpr int failingTransitions = 7;

    /// A pixel's last transitions of one kind. They alternate.
    struct Transitions {
        std::array<int, failingTransitions> frames{};
        std::uint8_t oldest = 0;
        std::int8_t direction = 0; ///< of the last: 1 to bright or red, -1 away

        void add(int frame, std::int8_t way);
    };
    struct Chroma {
        float u = 0;
        float v = 0;
    };
    struct Pixel {
        QRgb colour = 0;
        float darkest = 2; ///< since its last fall
        float brightest = -1;
        bool hasRed = false;
        bool hasOther = false;
        Chroma reddest;  ///< of its saturated states since it turned red
        Chroma farthest; ///< from red, since it turned away
        Transitions luminance;
        Transitions red;
    };

    void follow(Pixel& pixel, QRgb colour) const;
    void followRed(Pixel& pixel, const Chroma& chroma, bool isSaturated) const;
    bool flashes(const Transitions& transitions) const;
    bool judge(Transitions Pixel::* kind, Verdict& verdict);

    QSize m_size;
    QSize m_field;
    double m_framesASecond;
    int m_frame = 0; ///< from 1, so that 0 is no transition
    std::vector<Pixel> m_pixels;
    std::vector<int> m_sums;
};

} // namespace throughline
