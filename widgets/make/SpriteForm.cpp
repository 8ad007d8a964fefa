#include "widgets/make/SpriteForm.h"

#include "io/import/model/ModelScene.h"
#include "io/import/sprite/BakeFields.h"
#include "io/import/sprite/SpriteBake.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PropertyForm.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPushButton>
#include <QScrollArea>

namespace diorama {
namespace {

using Spec = PropertySpec;

/// Starts the key of the field for an animation's clip.
constexpr std::string_view clipPrefix = "clip.";

std::vector<Spec> specsFor(const Properties& recipe) {
    const std::string use = recipe["use"].textOr("enemy");
    Spec size = Spec::real("size", Message::tr("Size"), use == "enemy" ? 0.85 : 0.5, 0, 4);
    size.hint = Message::tr("In walls. With 0, the model keeps its own size.");
    return {Spec::asset("model", Message::tr("Model"), "sprites", modelSceneEndings()),
            Spec::choice("use", Message::tr("For"),
                         {{"enemy", Message::tr("An enemy")},
                          {"prop", Message::tr("A prop or pickup")},
                          {"weapon", Message::tr("A weapon in hand")}}),
            size,
            Spec::flag("turns", Message::tr("Eight facings"), use == "enemy"),
            frontOption(),
            Spec::angle("turn", Message::tr("Turn")),
            Spec::angle("tilt", Message::tr("Tilt")),
            Spec::real("pitch", Message::tr("Seen from above"), use == "weapon" ? 0 : 10, -60, 60),
            Spec::real("lift", Message::tr("Lift"), 0, -1, 1),
            Spec::real("brightness", Message::tr("Brightness"), 1, 0.2, 3),
            Spec::real("contrast", Message::tr("Contrast"), 1.15, 0.5, 2),
            Spec::real("outline", Message::tr("Outline"), 0.5, 0, 1),
            Spec::real("grit", Message::tr("Grit"), 0, 0, 1),
            Spec::flag("rim", Message::tr("Dark rim"), use != "prop")};
}

} // namespace

SpriteForm::SpriteForm(Assets& assets, Write write)
    : assets_(assets), write_(std::move(write)), fields_(new PropertyForm), animationFields_(new PropertyForm) {
    auto* add = new QPushButton(shown(Message::tr("Bring in a model…")));
    add->setAutoDefault(false);
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->addWidget(add);
    column->addWidget(fields_);
    column->addSpacing(10);
    column->addWidget(animationFields_);
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(body);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    (new QVBoxLayout(this))->addWidget(scroller);
    layout()->setContentsMargins({});

    connect(add, &QPushButton::clicked, [this, add] {
        if (const QString file = QFileDialog::getOpenFileName(this, add->text(), {}, "glTF, OBJ (*.gltf *.glb *.obj)");
            !file.isEmpty()) {
            addModel(toPath(file));
        }
    });
    connect(fields_, &PropertyForm::edited, [this](const std::string& key, const Value& value) {
        Properties recipe = withField(recipe_, key, fields_->values());
        if (key == "front") {
            recipe.set("turn", turnFor(recipe.take("front").text()));
        } else if (key == "model") {
            // These belong to the last model. Only recipes are built to the game's scale.
            recipe.take("animations");
            value.text().ends_with(".json") ? recipe.set("size", 0) : static_cast<void>(recipe.take("size"));
        }
        Q_EMIT edited(recipe);
    });
    connect(animationFields_, &PropertyForm::edited, [this](const std::string& key, const Value& value) {
        if (key == "animation") {
            animation_ = value.text();
            showAnimation();
            return;
        }
        Properties animations = recipe_["animations"].object();
        const bool isClip = key.starts_with(clipPrefix);
        const std::string animation = isClip ? key.substr(clipPrefix.size()) : animation_;
        Properties fields = animations[animation].object();
        fields.set(isClip ? "clip" : key, value);
        animations.set(animation, std::move(fields));
        Properties recipe = recipe_;
        recipe.set("animations", animations);
        Q_EMIT edited(recipe);
    });
}

void SpriteForm::present(const Properties& recipe) {
    recipe_ = recipe;
    Properties values = fieldValues(specsFor(recipe), recipe);
    values.set("model", modelPathOf({assets_, "sprites/", recipe}));
    values.set("front", frontAfter(recipe["turn"].number()));
    fields_->present(specsFor(recipe), values, &assets_);
}

void SpriteForm::baked(const Value& sprite) {
    sprite_ = sprite;
    showAnimation();
}

void SpriteForm::showAnimation() {
    std::vector<Choice> animations;
    for (const auto& [name, animation] : sprite_["animations"].object()) {
        animations.push_back({name, Message::verbatim(name)});
    }
    std::vector<Choice> clips{{"", Message::tr("Whole body")}};
    for (const Value& clip : sprite_["clips"].list()) {
        clips.push_back({clip.text(), Message::verbatim(clip.text())});
    }
    animation_ = sprite_["animations"][animation_].isNull() ? "idle" : animation_;
    const Value& shownNow = sprite_["animations"][animation_];
    std::vector<Spec> specs;
    Properties values{{"animation", animation_}, {"frames", shownNow["count"]}, {"fps", shownNow["fps"]}};
    for (const auto& [name, animation] : sprite_["animations"].object()) {
        specs.push_back(Spec::choice(std::string(clipPrefix) + name, clipLabel(name), clips));
        values.set(specs.back().key, animation["clip"].text());
    }
    specs.insert(specs.end(), {Spec::choice("animation", Message::tr("Animation"), animations),
                               Spec::integer("frames", Message::tr("Frames"), 1, 1, 64),
                               Spec::real("fps", Message::tr("Frames a second"), 8, 1, 60)});
    animationFields_->present(std::move(specs), std::move(values));
}

void SpriteForm::addModel(const Path& file) {
    const Message failed = Message::tr("The model could not be brought in.");
    Result<ModelCopy> copy;
    runWithProgress(this, Message::tr("Reading the model…"), [&](Progress&) { copy = copyOfModel(file); });
    if (succeeded(this, failed, copy) && succeeded(this, failed, write_(copy->files, copy->path))) {
        Q_EMIT edited(
            {{"version", 1}, {"model", copy->path}, {"use", recipe_["use"].textOr("enemy")}, {"turn", copy->turn}},
            copy->name);
    }
}

} // namespace diorama
