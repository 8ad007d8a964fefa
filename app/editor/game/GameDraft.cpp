#include "app/editor/game/GameDraft.h"

#include "engine/core/Text.h"
#include "engine/make/text/FontBaker.h"
#include "io/formats/image/PngWriter.h"
#include "io/project/editor/JsonChange.h"
#include "widgets/Translate.h"
#include "widgets/forms/CarefulDialog.h"
#include "widgets/forms/PropertyForm.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QImageReader>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace diorama {
namespace {

bool isEmpty(const Value& value) {
    return !value.isNumber() && !value.isFlag() && value.text().empty() && value.list().empty() &&
           value.object().empty();
}

/// Its place in the project, and its bytes there.
Result<FileSet> copyOf(const Path& file) {
    const std::string ending = lowerCase(toUtf8(file.extension()));
    const std::string stem = safeFileName(toUtf8(file.stem()));
    if (ending == ".ttf" || ending == ".otf" || ending == ".ttc") {
        DIORAMA_TRY(bytes, readFile(file));
        DIORAMA_CHECK(inFile(toUtf8(file), FontBaker::open(std::make_shared<const std::string>(bytes))));
        return FileSet{{{"fonts/" + stem + ending, bytes}}};
    }
    QImageReader reader(toQString(file));
    reader.setAutoTransform(true);
    QImage read = reader.read();
    if (read.isNull()) {
        return fail(Message::tr("this is neither a picture nor a font"), toUtf8(file));
    }
    // Every graphics card can show a picture of this size.
    constexpr int longestSide = 2048;
    if (std::max(read.width(), read.height()) > longestSide) {
        read = read.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    read.convertTo(QImage::Format_RGBA8888);
    Image picture(read.width(), read.height());
    std::copy_n(reinterpret_cast<const Colour*>(read.constBits()), picture.pixels.size(), picture.pixels.begin());
    return FileSet{{{"pictures/" + stem + ".png", encodeCompactPng(picture)}}};
}

} // namespace

Properties withKey(Properties keys, std::string_view key, const Value& value) {
    keys.take(key);
    if (!isEmpty(value) && value != Value(false)) {
        keys.set(key, value);
    }
    return keys;
}

GameDraft::GameDraft(Workspace& workspace)
    : workspace_(workspace), opened_(workspace.project()), project_(opened_),
      levels_(readGameLevels(info(), workspace.assets(), workspace.openLevels())) {}

void GameDraft::set(std::string_view key, const Value& value) {
    project_.settings.take(key);
    if (!isEmpty(value)) {
        project_.settings.set(key, value);
    }
}

void GameDraft::setFile(const std::string& path, const Properties& before, const Properties& after) {
    files_[path] = {before, after};
}

Result<> GameDraft::save(const Message& label) const {
    DIORAMA_TRY(changes, projectChange(workspace_.folder(), opened_, project_));
    for (const auto& [path, versions] : files_) {
        if (versions.first != versions.second) {
            DIORAMA_TRY(change, jsonChange(workspace_.folder(), path, versions.first, versions.second));
            changes.add(std::move(change));
        }
    }
    return changes.files.empty() ? Result<>() : workspace_.write(std::move(changes), label);
}

void GameDraft::furnish(CarefulDialog& dialog, QWidget* content, const Message& title) {
    dialog.setWindowTitle(shown(title));
    dialog.resize(1120, 660);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [this, &dialog, title] {
        finishTyping();
        if (succeeded(&dialog, Message::tr("The project was not changed."), save(title))) {
            dialog.accept();
        }
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &CarefulDialog::cancel);
    dialog.isEdited = [this] {
        return project_ != opened_ ||
               std::ranges::any_of(files_, [](auto& file) { return file.second.first != file.second.second; });
    };
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(content, 1);
    layout->addWidget(buttons);
    // Enter completes a field, and must not also close a dialog that has many.
    QObject::connect(qApp, &QApplication::focusChanged, buttons, [buttons] {
        for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
            button->setAutoDefault(false);
            button->setDefault(false);
        }
    });
}

std::string GameDraft::addFile(QWidget* parent) const {
    const Message label = Message::tr("Add a picture or a font");
    const QString file = QFileDialog::getOpenFileName(parent, shown(label), {},
                                                      "(*.png *.jpg *.jpeg *.gif *.bmp *.ico *.ttf *.otf *.ttc)");
    std::string path;
    const auto write = [&](FileSet copy) {
        path = copy.files.begin()->first;
        return workspace_.write(std::move(copy), label);
    };
    const bool isAdded = !file.isEmpty() && succeeded(parent, Message::tr("The project was not changed."),
                                                      copyOf(toPath(file)).and_then(write));
    return isAdded ? path : "";
}

void GameDraft::addFileTo(PropertyForm& form, const std::vector<PropertySpec>& specs) const {
    const std::string path = addFile(&form);
    QMenu fields(&form);
    for (const PropertySpec& spec : specs) {
        if (form.values()[spec.key].text() == path && !path.empty()) {
            return; // It has replaced the file that is in use.
        }
        if (spec.type == PropertySpec::Type::Asset && path.starts_with(spec.folder + "/") && form.isEnabled()) {
            fields.addAction(shown(spec.label).replace('&', "&&"), [&] {
                form.present(specs, withKey(form.values(), spec.key, path), &assets());
                Q_EMIT form.edited(spec.key, path);
            });
        }
    }
    if (fields.actions().size() == 1) {
        fields.actions().front()->trigger();
    } else if (!fields.isEmpty()) {
        fields.exec(form.mapToGlobal(form.rect().bottomLeft()));
    }
}

} // namespace diorama
