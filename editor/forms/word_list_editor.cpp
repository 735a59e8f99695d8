#include "forms/word_list_editor.h"

#include "dialogs/file_kinds.h"
#include "level/text_file.h"
#include "style/controls.h"
#include "style/questions.h"

#include <QJsonArray>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace throughline {
namespace {

class WordListEditor : public ValueEditor {
public:
    WordListEditor(Workbench& bench, const FormKey& key, const KeySpec& spec) : ValueEditor(bench, key, spec)
    {
        m_box->setPlaceholderText(tr("Type or paste one word or phrase a line."));
        m_box->setTabChangesFocus(true);
        m_box->setUndoRedoEnabled(false);
        m_box->setFixedHeight(9 * fontMetrics().height());
        connect(m_box, &QPlainTextEdit::textChanged, this,
                [this] { commit(QJsonArray::fromStringList(wordsIn(m_box->toPlainText())), typing()); });
        auto* import = new QPushButton(tr("Import a text file…"));
        connect(import, &QPushButton::clicked, this, &WordListEditor::import);
        m_summary->setWordWrap(true);
        auto* column = new QVBoxLayout(new QWidget);
        column->setContentsMargins(0, 0, 0, 0);
        adopt(m_box);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_box, import, m_summary})
            column->addWidget(widget);
        adopt(column->parentWidget(), 1);
    }

    void refresh() override
    {
        const QStringList own = given().toVariant().toStringList();
        if (!isCommitting() && wordsIn(m_box->toPlainText()) != own) {
            const QSignalBlocker quiet(m_box);
            m_box->setPlainText(own.join(u'\n'));
        }
        const WordList* list = findNamed(bench().document.level().words, path().key(1));
        const QStringList words = list != nullptr ? list->words : QStringList();
        QSet<QChar> initials;
        QStringList samples;
        for (qsizetype index = 0; index < words.size(); ++index) {
            initials << words[index].front().toCaseFolded();
            if (index % (1 + words.size() / 6) == 0)
                samples << words[index].left(30);
        }
        m_summary->setText(
            words.isEmpty()
                ? QString()
                : tr("Words in use: %L1. Different first letters: %2.").arg(words.size()).arg(initials.size()) + u'\n' +
                      tr("Such as: %1").arg(samples.join(", ")));
    }

private:
    void import()
    {
        // The form may be built anew while a dialog is open, so nothing of this editor is used after one.
        Document& document = bench().document;
        QWidget* parent = window();
        const Anchor list = document.anchor(path());
        const QString file = askForFile(parent, Asset::Words);
        if (file.isEmpty())
            return;
        const auto text = readTextFile(file);
        if (text)
            document.apply(edits::appendAll(list, QJsonArray::fromStringList(wordsIn(*text))), tr("Import words"));
        else
            tell(parent, tr("The words can't be imported"), text.error().text(file));
    }

    QPlainTextEdit* m_box = new QPlainTextEdit;
    QLabel* m_summary = plainLabel({}, theme::quiet);
};

} // namespace

ValueEditor* makeWordListEditor(Workbench& bench, const FormKey& key, const KeySpec& spec)
{
    return new WordListEditor(bench, key, spec);
}

} // namespace throughline
