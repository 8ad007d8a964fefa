#include "app/editor/window/Manual.h"

#include "io/project/editor/ProjectFolder.h"
#include "widgets/Translate.h"

#include <QDir>
#include <QListWidget>
#include <QSplitter>
#include <QTextBrowser>

namespace diorama {
namespace {

constexpr int pageWidth = 800;
const QString firstPage = "first-game.md";

class Page final : public QTextBrowser {
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        // Markdown cannot say how large a picture is.
        const QImage picture = QImage::fromData(resource.toByteArray());
        QImage fitted = picture.scaledToWidth(qRound(std::min(picture.width(), pageWidth - 60) * devicePixelRatio()),
                                              Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(devicePixelRatio());
        return fitted;
    }
};

} // namespace

QWidget* makeManual(QWidget& parent) {
    auto* window = new QSplitter(&parent);
    window->setObjectName("manual");
    window->setWindowFlag(Qt::Window);
    window->setWindowTitle(shown(Message::tr("Manual")));
    window->setLayoutDirection(Qt::LeftToRight); // The pages are in English.
    auto* contents = new QListWidget(window);
    contents->setWordWrap(true);
    contents->setSpacing(3);
    contents->setAccessibleName(window->windowTitle());
    auto* page = new Page;
    page->document()->setDocumentMargin(16);
    window->addWidget(page);
    window->setStretchFactor(1, 1);
    window->setSizes({200, pageWidth});
    window->resize(200 + pageWidth, 640);

    for (const QFileInfo& entry : QDir(toQString(resourceFolder() / "docs")).entryInfoList({"*.md"})) {
        QFile file(entry.filePath());
        file.open(QFile::ReadOnly);
        auto* item = new QListWidgetItem(QString::fromUtf8(file.readLine()).remove('#').trimmed());
        item->setData(Qt::UserRole, QUrl::fromLocalFile(entry.filePath()));
        contents->insertItem(entry.fileName() == firstPage ? 0 : contents->count(), item);
    }
    QObject::connect(contents, &QListWidget::currentItemChanged, page,
                     [page](const QListWidgetItem* item) { page->setSource(item->data(Qt::UserRole).toUrl()); });
    contents->setCurrentRow(0);
    return window;
}

} // namespace diorama
