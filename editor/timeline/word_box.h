// A box over the timeline whose words go onto the selected enemies in turn, as they are typed.
#pragma once

#include "timeline/timeline_view.h"

#include <QFrame>

class QLabel;
class QLineEdit;

namespace throughline {

class WordBox : public QFrame {
    Q_OBJECT
public:
    explicit WordBox(TimelineView& view);

    void open();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyWords(const QStringList& words);
    void finish();

    TimelineView& m_view;
    QLineEdit* m_words;
    QLabel* m_count;
    ItemsAnchor m_enemies;
    Gesture m_typing = Gesture::None;
    bool m_hasTyped = false;
};

} // namespace throughline
