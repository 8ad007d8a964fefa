#include "app/editor/game/LanguagesDialog.h"

#include "app/editor/files/SaveFile.h"
#include "app/editor/game/GameDraft.h"
#include "io/project/editor/text/SourceTexts.h"
#include "io/project/editor/text/Translations.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/CarefulDialog.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PlainLabel.h"
#include "widgets/forms/PropertyForm.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QTableWidget>
#include <QToolBar>
#include <QVBoxLayout>

namespace diorama {
namespace {

/// A cell is one line, on which this stands for a line's end.
constexpr QChar lineEnd(u'¶');

PropertySpec languageSpec(Message label, const std::string& fallback) {
    std::vector<Choice> choices;
    for (const std::string& code : Translations::commonCodes()) {
        choices.push_back({code, Message::verbatim(Translations::nameOf(code))});
    }
    if (std::ranges::count(choices, fallback, &Choice::key) == 0) {
        choices.push_back({fallback, Message::verbatim(fallback)});
    }
    PropertySpec spec = PropertySpec::choice("language", std::move(label), std::move(choices));
    spec.fallback = fallback;
    return spec;
}

class TextTablePage final : public QWidget {
public:
    TextTablePage(GameDraft& draft, const Translations& translations)
        : draft_(draft), sources_(sourceTextsOf(draft.info(), draft.levels(), draft.assets())) {
        const Asset<Value> file = draft.assets().data(Translations::fileName);
        opened_ = file ? (*file)->object() : Properties{{"languages", Properties()}, {"version", 1}};
        tables_ = opened_["languages"].object();

        auto* own = new PropertyForm(Qt::Horizontal);
        own->present({languageSpec(Message::tr("The game is written in"), translations.codes().front())},
                     draft.settings());
        connect(own, &PropertyForm::edited, this, [this](const std::string& key, const Value& code) {
            draft_.set(key, code);
            fill();
        });
        auto* bar = new QToolBar;
        bar->setIconSize({16, 16});
        bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->addAction(themedIcon("add"), shown(Message::tr("Add a language…")), this, [this] { addLanguage(); })
            ->setObjectName("add-language");
        bar->addAction(themedIcon("import"), shown(Message::tr("Import PO…")), this, [this] { importPo(); })
            ->setObjectName("import-po");
        exporting_ =
            bar->addAction(themedIcon("export"), shown(Message::tr("Export PO…")), this, [this] { exportPo(); });
        exporting_->setObjectName("export-po");
        removing_ = bar->addAction(themedIcon("trash"), shown(Message::tr("Remove the language")), this, [this] {
            tables_.take(chosenCode());
            fill();
        });
        search_->setPlaceholderText(shown(Message::tr("Search")));
        search_->setAccessibleName(search_->placeholderText());
        connect(search_, &QLineEdit::textChanged, this, [this] { filter(); });

        table_->setObjectName("texts");
        table_->setAccessibleName(shown(Message::tr("Text")));
        table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table_->verticalHeader()->hide();
        table_->setWordWrap(false);
        table_->setSelectionMode(QAbstractItemView::SingleSelection);
        connect(table_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) { translate(*item); });

        auto* top = new QHBoxLayout;
        top->addWidget(own);
        top->addWidget(bar);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(top);
        layout->addWidget(search_);
        layout->addWidget(table_, 1);
        layout->addWidget(plainLabel(shown(Message::tr(
            "Grey text is Diorama's own translation. An empty cell shows the game's own text. ¶ ends a line."))));
        fill();
    }

private:
    std::string chosenCode() const { return codes_[std::max(1, table_->currentColumn())]; }

    void fill() {
        const QSignalBlocker quiet(table_);
        codes_ = Translations(draft_.info(), tables_).codes();
        table_->setRowCount(static_cast<int>(sources_.size()));
        table_->setColumnCount(static_cast<int>(codes_.size()));
        for (int row = 0; row < table_->rowCount(); ++row) {
            for (int column = 0; column < table_->columnCount(); ++column) {
                table_->setItem(row, column, new QTableWidgetItem);
                fillCell(row, column);
            }
        }
        exporting_->setEnabled(codes_.size() > 1);
        removing_->setEnabled(codes_.size() > 1);
        follow();
        filter();
    }

    void fillCell(int row, int column) {
        const SourceText& source = sources_[row];
        const std::string& own = column == 0 ? source.text : tables_[codes_[column]][source.text].text();
        const QString text = fromUtf8(own.empty() ? Translations::stockText(codes_[column], source.text) : own);
        QTableWidgetItem& item = *table_->item(row, column);
        item.setText(QString(text).replace('\n', lineEnd));
        item.setForeground(palette().color(own.empty() ? QPalette::PlaceholderText : QPalette::Text));
        item.setToolTip(plainToolTip((text + "\n" + fromUtf8(source.place)).trimmed()));
        item.setFlags(item.flags().setFlag(Qt::ItemIsEditable, column > 0));
    }

    void follow() {
        Properties file = opened_;
        file.set("languages", tables_);
        draft_.setFile(std::string(Translations::fileName), opened_, file);
        QStringList headings;
        for (int column = 0; column < table_->columnCount(); ++column) {
            int done = 0;
            for (int row = 0; row < table_->rowCount(); ++row) {
                done += table_->item(row, column)->text().isEmpty() ? 0 : 1;
            }
            const QString name = fromUtf8(Translations::nameOf(codes_[column]));
            headings << (column == 0 ? name
                                     : QString("%1  \u2066(%2/%3)\u2069").arg(name).arg(done).arg(table_->rowCount()));
        }
        table_->setHorizontalHeaderLabels(headings);
    }

    void filter() {
        for (int row = 0; row < table_->rowCount(); ++row) {
            bool matches = false;
            for (int column = 0; column < table_->columnCount(); ++column) {
                matches = matches || table_->item(row, column)->text().contains(search_->text(), Qt::CaseInsensitive);
            }
            table_->setRowHidden(row, !matches);
        }
    }

    void translate(const QTableWidgetItem& item) {
        const QSignalBlocker quiet(table_);
        const std::string& code = codes_[item.column()];
        tables_.set(code, withKey(tables_[code].object(), sources_[item.row()].text,
                                  item.text().replace(lineEnd, '\n').toStdString()));
        fillCell(item.row(), item.column());
        follow();
    }

    Result<> add(const std::string& code, const Properties& translations) {
        if (!Translations::isCode(code)) {
            return fail(Message::tr("“%1” is not a language's code, such as de or pt-BR").arg(code));
        }
        if (code == codes_.front()) {
            return fail(Message::tr("The game is written in that language"));
        }
        Properties table = tables_[code].object();
        for (const auto& [source, translation] : translations) {
            if (table.contains(source) || translation.text() != Translations::stockText(code, source)) {
                table.set(source, translation);
            }
        }
        tables_.set(code, std::move(table));
        fill();
        table_->setCurrentCell(0, static_cast<int>(std::ranges::find(codes_, code) - codes_.begin()));
        return {};
    }

    void addLanguage() {
        runForm(
            this, Message::tr("Add a language"),
            {languageSpec(Message::tr("Language"), "ru"), PropertySpec::text("code", Message::tr("Or another's code"))},
            nullptr, [this](const Properties& values) {
                return add(values["code"].text().empty() ? values["language"].text() : values["code"].text(), {});
            });
    }

    void importPo() {
        const Path file = toPath(QFileDialog::getOpenFileName(this, shown(Message::tr("Import")), {}, "PO (*.po)"));
        const auto take = [&](const PoFile& po) {
            std::string code = po.language.empty() ? toUtf8(file.stem()) : po.language;
            std::ranges::replace(code, '_', '-');
            // A translator's program may add the country.
            const std::string plain = code.substr(0, code.find('-'));
            return add(!tables_.contains(code) && tables_.contains(plain) ? plain : code, po.translations);
        };
        if (!file.empty()) {
            succeeded(this, Message::tr("The project was not changed."),
                      inFile(toUtf8(file), readFile(file).and_then(readPo).and_then(take)));
        }
    }

    void exportPo() {
        PoFile po{chosenCode(), {}};
        for (const SourceText& source : sources_) {
            po.translations.set(source.text, tables_[po.language][source.text].textOr(
                                                 Translations::stockText(po.language, source.text)));
        }
        if (const Path file =
                askForSavePath(this, draft_.workspace().folder().parent_path() / (po.language + ".po"), ".po");
            !file.empty()) {
            succeeded(this, Message::tr("The file was not written."),
                      saveFile(this, file, writePo(po, sources_, draft_.info().title)));
        }
    }

    GameDraft& draft_;
    std::vector<SourceText> sources_;
    Properties opened_;
    Properties tables_;
    /// Of the columns.
    std::vector<std::string> codes_;
    QTableWidget* table_ = new QTableWidget;
    QLineEdit* search_ = new QLineEdit;
    QAction* exporting_ = nullptr;
    QAction* removing_ = nullptr;
};

} // namespace

void editLanguages(Editor& editor) {
    GameDraft draft(editor.workspace);
    const Result<Translations> translations = Translations::read(draft.info(), draft.assets());
    if (succeeded(&editor.window, Message::tr("The project was not changed."), translations)) {
        CarefulDialog dialog(&editor.window);
        draft.furnish(dialog, new TextTablePage(draft, *translations), Message::tr("Text and languages"));
        dialog.exec();
    }
}

} // namespace diorama
