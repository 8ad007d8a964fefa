#include "app/editor/files/RestoreDialog.h"

#include "app/editor/Editor.h"
#include "io/formats/image/ImageFile.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PictureView.h"

#include <QDateTime>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMainWindow>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStackedWidget>
#include <QTreeWidget>

namespace diorama {
namespace {

class RestoreDialog final : public QDialog {
public:
    explicit RestoreDialog(const Editor& editor)
        : QDialog(&editor.window), workspace_(editor.workspace), versions_(versionsBelow(workspace_.folder())) {
        setWindowTitle(shown(Message::tr("Restore a replaced file")));
        resize(860, 480);
        std::erase_if(versions_,
                      [](const Version& version) { return toUtf8(version.file.filename()).starts_with('.'); });
        list_->setRootIsDecorated(false);
        list_->setHeaderLabels({shown(Message::tr("File")), shown(Message::tr("Saved"))});
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        for (const Version& version : versions_) {
            new QTreeWidgetItem(list_, {fromUtf8(pathOf(version)), savedTimeOf(version)});
        }
        auto* search = new QLineEdit;
        search->setPlaceholderText(shown(Message::tr("Search")));
        text_->setReadOnly(true);
        text_->setLineWrapMode(QPlainTextEdit::NoWrap);
        text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        text_->setLayoutDirection(Qt::LeftToRight);
        preview_->addWidget(picture_);
        preview_->addWidget(text_);
        picture_->setPicture({}, shown(Message::tr("Diorama has replaced no file of this project.")));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* restore = buttons->addButton(shown(Message::tr("Restore")), QDialogButtonBox::AcceptRole);
        restore->setEnabled(!versions_.empty());

        auto* layout = new QGridLayout(this);
        layout->addWidget(search, 0, 0);
        layout->addWidget(list_, 1, 0);
        layout->addWidget(preview_, 0, 1, 2, 1);
        layout->addWidget(buttons, 2, 0, 1, 2);
        layout->setColumnStretch(0, 5);
        layout->setColumnStretch(1, 4);
        connect(search, &QLineEdit::textChanged, this, &RestoreDialog::filter);
        connect(list_, &QTreeWidget::currentItemChanged, this, &RestoreDialog::showChosen);
        connect(buttons, &QDialogButtonBox::accepted, this, &RestoreDialog::restore);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        list_->setCurrentItem(list_->topLevelItem(0));
    }

private:
    std::string pathOf(const Version& version) const {
        return toUtf8(version.file.lexically_relative(workspace_.folder()));
    }
    const Version& chosen() const { return versions_.at(list_->indexOfTopLevelItem(list_->currentItem())); }

    void filter(const QString& wanted) {
        // From the end, so that the newest that fits is left chosen.
        for (int row = list_->topLevelItemCount() - 1; row >= 0; --row) {
            QTreeWidgetItem* item = list_->topLevelItem(row);
            item->setHidden(!item->text(0).contains(wanted, Qt::CaseInsensitive));
            if (!item->isHidden()) {
                list_->setCurrentItem(item, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
            }
        }
    }

    void showChosen() {
        constexpr std::size_t mostShown = 20'000;
        if (list_->currentItem() == nullptr) {
            return;
        }
        const std::string bytes = readFile(chosen().copy).value_or("");
        if (std::ranges::count(bytes, '\0') == 0) {
            text_->setPlainText(fromUtf8(bytes.substr(0, mostShown)));
            preview_->setCurrentWidget(text_);
        } else {
            picture_->setPicture(toQImage(decodeImage(bytes).value_or(Image())),
                                 QLocale().formattedDataSize(static_cast<qint64>(bytes.size())));
            preview_->setCurrentWidget(picture_);
        }
    }

    void restore() {
        const std::string path = pathOf(chosen());
        const Result<> outcome = readFile(chosen().copy).and_then([&](const std::string& bytes) {
            return workspace_.write({.files = {{path, bytes}}, .overwrites = true},
                                    Message::tr("Restore %1").arg(path));
        });
        if (succeeded(this, Message::tr("The file was not written."), outcome)) {
            accept();
        }
    }

    Workspace& workspace_;
    std::vector<Version> versions_;
    QTreeWidget* list_ = new QTreeWidget;
    QStackedWidget* preview_ = new QStackedWidget;
    PictureView* picture_ = new PictureView;
    QPlainTextEdit* text_ = new QPlainTextEdit;
};

} // namespace

QString savedTimeOf(const Version& version) {
    const QDateTime time = QDateTime::fromSecsSinceEpoch(version.savedAt.time_since_epoch().count());
    return QLocale().toString(time.date(), QLocale::ShortFormat) + time.toString("  HH:mm:ss");
}

void restoreReplacedFile(const Editor& editor) {
    RestoreDialog(editor).exec();
}

} // namespace diorama
