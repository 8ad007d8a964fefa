#include "app/editor/assets/PalettePanel.h"

#include "engine/core/Colormap.h"
#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "io/formats/image/PaletteFile.h"
#include "io/formats/image/PaletteWriter.h"
#include "io/import/image/PaletteBuilder.h"
#include "io/project/editor/JsonChange.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/ButtonBar.h"
#include "widgets/forms/ColourPicker.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PropertyForm.h"
#include "widgets/forms/SwatchGrid.h"

#include <QLabel>
#include <QVBoxLayout>
#include <glm/common.hpp>

namespace diorama {
namespace {

/// Edits go to a file of this name, so that a palette that was imported stays as it is.
constexpr std::string_view editedEnding = "-edited.gpl";
constexpr int rampLength = 8;

Image colormapPicture(const Shading& shading) {
    const Colormap colormap(shading);
    Image picture(Palette::size - Palette::black, Colormap::shades);
    for (int shade = 0; shade < picture.height; ++shade) {
        for (int x = 0; x < picture.width; ++x) {
            picture.at(x, shade) = shading.palette[colormap.shade(shade)[x + Palette::black]];
        }
    }
    return picture;
}

std::vector<PropertySpec> settingSpecs(Assets& assets, const Project& project) {
    const std::vector<std::string> others = assets.list("palettes");
    std::set<std::string> paths(others.begin(), others.end());
    paths.insert(project.palette());
    if (assets.exists(Project().palette())) {
        paths.insert(Project().palette());
    }
    std::vector<Choice> files;
    files.reserve(paths.size());
    for (const std::string& path : paths) {
        files.push_back({path, Message::verbatim(toUtf8(toPath(path).filename()))});
    }
    const Shading usual;
    PropertySpec file = PropertySpec::choice("palette", Message::tr("File"), std::move(files));
    file.fallback = project.palette();
    PropertySpec hue = PropertySpec::real("hue_shift", Message::tr("Hue shift"), usual.hueShift, 0, 1);
    hue.hint = Message::tr("How far shadows turn warm.");
    PropertySpec distance =
        PropertySpec::real("view_distance", Message::tr("View distance"), usual.viewDistance, 4, 256);
    distance.hint = Message::tr("How many cells away a lit wall fades to black.");
    return {file, hue, distance, PropertySpec::flag("dither", Message::tr("Dither"))};
}

void blend(std::vector<Colour>& colours, int first, int last) {
    const glm::vec3 from = toOklab(colours[first]);
    const glm::vec3 to = toOklab(colours[last]);
    for (int index = first + 1; index < last; ++index) {
        colours[index] =
            fromOklab(glm::mix(from, to, static_cast<float>(index - first) / static_cast<float>(last - first)));
    }
}

/// As many shades of the last chosen colour as there is room for, right after it.
void addRamp(std::vector<Colour>& colours, int /*first*/, int last) {
    const glm::vec3 top = toOklab(colours[last]);
    const int count = std::min(rampLength, Palette::size - static_cast<int>(colours.size()));
    for (int step = 1; step <= count; ++step) {
        colours.insert(colours.begin() + last + step,
                       fromOklab(top * (1 - 0.85F * static_cast<float>(step) / static_cast<float>(count))));
    }
}

} // namespace

PalettePanel::PalettePanel(Editor& editor)
    : editor_(editor), swatches_(new SwatchGrid), choice_(plainLabel()), colormap_(new QLabel),
      form_(new PropertyForm) {
    swatches_->setAccessibleName(shown(Message::tr("Colours")));
    colormap_->setScaledContents(true);
    colormap_->setFixedHeight(2 * Colormap::shades);
    colormap_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    colormap_->setToolTip(plainToolTip(shown(Message::tr("The colormap: each colour in every shade"))));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 6);
    for (QWidget* part : std::initializer_list<QWidget*>{makeButtons(), swatches_, choice_, colormap_, form_}) {
        layout->addWidget(part);
    }
    layout->addStretch();
    connect(swatches_, &SwatchGrid::choiceChanged, this, &PalettePanel::showChoice);
    connect(swatches_, &SwatchGrid::activated, this, &PalettePanel::changeColour);
    connect(form_, &PropertyForm::edited, this, &PalettePanel::setSetting);
    connect(&editor.workspace, &Workspace::assetsChanged, this, &PalettePanel::refresh);
}

QWidget* PalettePanel::makeButtons() {
    auto* bar = new ButtonBar;
    const auto add = [&](const char* icon, const Message& word, const Message& label,
                         const std::function<void()>& run) { return bar->add(icon, shown(label), run, shown(word)); };
    add("picker", Message::tr("Colour"), Message::tr("Change the colour…"), [this] { changeColour(); });
    blend_ = add("gradient", Message::tr("Blend"), Message::tr("Blend from the first chosen colour to the last"),
                 [this] { change(blend); });
    add("darken", Message::tr("Add shades"), Message::tr("Add a ramp of darker shades"), [this] { change(addRamp); });
    add("close", Message::tr("Remove"), Message::tr("Remove the chosen colours"), [this] {
        change([](Colours& colours, int first, int last) {
            colours.erase(colours.begin() + first, colours.begin() + last + 1);
        });
    });
    add("wand", Message::tr("Fit to the pictures"), Message::tr("Build from the project's pictures"),
        [this] { buildFromPictures(); });
    return bar;
}

void PalettePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PalettePanel::refresh() {
    const Workspace& workspace = editor_.workspace;
    if (!isVisible()) {
        return;
    }
    setEnabled(workspace.hasProject());
    AssetStore& assets = workspace.assets();
    const auto file = assets.bytes(workspace.project().palette());
    shownBytes_ = file ? **file : "";
    colours_ = decodePalette(shownBytes_).value_or(Colours());
    swatches_->setColours(colours_);
    if (const auto shading = assets.projectShading(); !shading) {
        choice_->setText(shown(shading.error()));
    }
    colormap_->setPixmap(QPixmap::fromImage(toQImage(colormapPicture(*assets.shading()))));
    form_->present(settingSpecs(assets, workspace.project()), workspace.project().settings);
}

void PalettePanel::showChoice() {
    const int count = swatches_->last() - swatches_->first() + 1;
    blend_->setEnabled(count > 2);
    if (!colours_.empty()) {
        choice_->setText(shown(count > 1 ? Message::tr("%n colour(s) chosen", nullptr, count)
                                         : Message::tr("#%1, colour %2 of %3")
                                               .arg(colours_[swatches_->first()].hex())
                                               .arg(swatches_->first() + 1)
                                               .arg(colours_.size())));
    }
}

void PalettePanel::setSetting(const std::string& key, const Value& value) {
    Project project = editor_.workspace.project();
    project.settings.set(key, value);
    succeeded(this, Message::tr("The palette cannot be changed."),
              editor_.workspace.saveProject(project, form_->labelOf(key)));
}

void PalettePanel::change(const std::function<void(Colours&, int, int)>& edit) {
    Colours changed = colours_.empty() ? Colours{Colour()} : colours_;
    edit(changed, swatches_->first(), swatches_->last());
    if (!changed.empty() && changed != colours_) {

        save(changed);
    }
}

void PalettePanel::save(const Colours& colours) {
    Workspace& workspace = editor_.workspace;
    Project project = workspace.project();
    std::string path = project.palette();
    const std::string stem = "palettes/" + std::string(baseName(path));
    for (int number = 1; !project.palette().ends_with(editedEnding) && (number == 1 || workspace.assets().exists(path));
         ++number) {
        path = stem + (number == 1 ? "" : "-" + std::to_string(number)) + std::string(editedEnding);
    }
    project.settings.set("palette", path);
    const auto write = [&](FileSet files) {
        files.files[path] = encodeGimpPalette(baseName(path), colours);
        if (path == workspace.project().palette()) {
            files.seen[path] = hashBytes(shownBytes_);
        }
        return workspace.write(std::move(files), Message::tr("Change the colours"));
    };
    succeeded(this, Message::tr("The palette cannot be changed."),
              projectChange(workspace.folder(), workspace.project(), project).and_then(write));
}

void PalettePanel::changeColour() {
    const int index = swatches_->first();
    Colours tried = colours_.empty() ? Colours{Colour()} : colours_;
    const Colour old = tried[index];
    const QRect row(0, swatches_->areaOf(index).top(), swatches_->width(), swatches_->areaOf(index).height());
    const auto picked = pickColour(*swatches_, row, QColor(old.r, old.g, old.b), [&](const QColor& colour) {
        tried[index] = Colour::rgb(colour.rgb());
        swatches_->setColours(tried);
    });
    swatches_->setColours(colours_);
    if (picked) {
        change([&](Colours& colours, int first, int /*last*/) { colours[first] = Colour::rgb(picked->rgb()); });
    }
}

void PalettePanel::buildFromPictures() {
    Colours built;
    runWithProgress(this, Message::tr("Build from the project's pictures"), [&](Progress& progress) {
        PaletteBuilder builder;
        builder.addProject(editor_.workspace.assets());
        built = progress.cancelled() ? Colours() : builder.build();
    });
    change([&](Colours& colours, int, int) { colours = built; });
}

} // namespace diorama
