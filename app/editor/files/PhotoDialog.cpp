#include "app/editor/files/PhotoDialog.h"

#include "app/editor/files/SaveFile.h"
#include "app/editor/window/ViewportDock.h"
#include "io/export/Photographer.h"
#include "io/formats/image/ImageFile.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PictureView.h"
#include "widgets/forms/PropertyForm.h"
#include "widgets/viewport/DrawingContext.h"
#include "widgets/viewport/EditingClient.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QMainWindow>
#include <QProgressDialog>
#include <QTimer>

namespace diorama {
namespace {

constexpr int previewSide = 520;

std::vector<PropertySpec> photoOptions(const Viewpoint& start) {
    const auto number = [](const char* key, const Message& label, float value, double least, double most) {
        return PropertySpec::real(key, label, std::round(value * 100.0) / 100, least, most);
    };
    return {number("yaw", Message::tr("Longitude"), start.yaw, -360, 360),
            number("pitch", Message::tr("Latitude"), start.pitch, -90, 90),
            number("zoom", Message::tr("Zoom"), start.zoom, 0.5, 80),
            number("tilt", Message::tr("Lean"), start.tilt, -50, 65),
            number("roll", Message::tr("Roll"), start.roll, -180, 180),
            PropertySpec::integer("width", Message::tr("Width"), 1920, 1, Photographer::longestSide),
            PropertySpec::integer("height", Message::tr("Height"), 1080, 1, Photographer::longestSide),
            PropertySpec::flag("clear", Message::tr("Clear background")),
            PropertySpec::choice("make", Message::tr("Save as"),
                                 {{"picture", Message::tr("One picture")},
                                  {"gif", Message::tr("A turntable, as a GIF")},
                                  {"pictures", Message::tr("A turntable, as numbered pictures")}}),
            PropertySpec::integer("frames", Message::tr("Pictures in a turntable"), 60, 2, Photographer::mostFrames)};
}

Photographer::Shot shotOf(const Properties& values) {
    return {{values["yaw"].real(), values["pitch"].real(), values["zoom"].real(), values["tilt"].real(),
             values["roll"].real()},
            {values["width"].integer(), values["height"].integer()},
            false,
            values["clear"].flag()};
}

/// With its shape kept.
Photographer::Shot shrunk(Photographer::Shot shot, int longest) {
    shot.size = glm::max(
        shot.size * std::min(longest, std::max(shot.size.x, shot.size.y)) / std::max(shot.size.x, shot.size.y), 1);
    return shot;
}

Result<> savePhotos(QDialog& dialog, DrawingContext& drawing, Photographer& camera, const Properties& values,
                    const Path& path) {
    const Photographer::Shot shot = shotOf(values);
    const int count = values["make"] == "picture" ? 1 : values["frames"].integer();
    QProgressDialog progress(shown(Message::tr("Saving %1").arg(toUtf8(path.filename()))), shown(Message::tr("Cancel")),
                             0, count, &dialog);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(300);
    // Showing progress lets the window draw, which makes another context current.
    const auto goesOn = [&](int done) {
        progress.setValue(done);
        return !progress.wasCanceled() && drawing.prepare().has_value();
    };
    const auto save = [&](const Path& file, std::string bytes) -> Result<> {
        if (const std::optional<Error> failure = takeGraphicsFailure()) {
            return fail(*failure);
        }
        return saveFile(&dialog, file, std::move(bytes));
    };
    DIORAMA_CHECK(drawing.prepare());
    if (values["make"] == "gif") {
        DIORAMA_TRY(bytes, camera.turntableGif(shot, count, goesOn));
        return save(path, std::move(bytes));
    }
    for (int index = 0; index < count; ++index) {
        if (!goesOn(index)) {
            return fail(Error());
        }
        DIORAMA_CHECK(save(count == 1 ? path : toPath(Photographer::numbered(toUtf8(path), index)),
                           encodePng(camera.takeOfTurntable(shot, index, count))));
    }
    return {};
}

} // namespace

bool canTakePhotos(const Editor& editor) {
    const EditingClient* view = editor.viewports.activeClient();
    return view != nullptr && view->viewpoint().has_value();
}

void takePhotos(const Editor& editor) {
    const LevelSession& session = *editor.session();
    DrawingContext& drawing = *editor.viewports.drawing();
    if (!succeeded(&editor.window, Message::tr("Photo"), drawing.prepare())) {
        return;
    }
    Photographer camera(session.level(), session.assets());
    QDialog dialog(&editor.window);
    dialog.setWindowTitle(shown(Message::tr("Photo")));
    auto* picture = new PictureView;
    auto* form = new PropertyForm;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Close);
    picture->setMinimumSize(previewSide + 8, previewSide + 8);
    auto* layout = new QGridLayout(&dialog);
    layout->addWidget(picture, 0, 0, 2, 1);
    layout->addWidget(form, 0, 1, Qt::AlignTop);
    layout->addWidget(buttons, 1, 1);

    const std::vector<PropertySpec> specs = photoOptions(*editor.viewports.activeClient()->viewpoint());
    form->present(specs, withDefaults(specs));
    QTimer pause;
    pause.setSingleShot(true);
    QObject::connect(&pause, &QTimer::timeout, [&] {
        if (drawing.prepare()) {
            picture->setPicture(toQImage(camera.take(shrunk(shotOf(form->values()), previewSide))));
        }
    });
    pause.start(0);
    QObject::connect(form, &PropertyForm::edited, [&](const std::string& key, const Value& value) {
        if (key == "make" && value == "gif") {
            Properties values = form->values();
            const glm::ivec2 size = shrunk(shotOf(values), 640).size;
            values.set("width", size.x);
            values.set("height", size.y);
            form->present(specs, values);
        }
        pause.start(80);
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, [&] {
        finishTyping();
        pause.stop();
        const std::string ending = form->values()["make"] == "gif" ? ".gif" : ".png";
        const Path path =
            askForSavePath(&dialog, toPath(QDir::home().filePath(session.title() + fromUtf8(ending))), ending);
        if (!path.empty() && succeeded(&dialog, Message::tr("The file was not written."),
                                       savePhotos(dialog, drawing, camera, form->values(), path))) {
            editor.say(Message::tr("The picture is saved as %1").arg(toUtf8(path)));
            dialog.accept();
        }
    });
    dialog.exec();
    // The camera's GL objects go with it.
    static_cast<void>(drawing.prepare());
}

} // namespace diorama
