#include "widgets/make/TextureForm.h"

#include "engine/make/TexturePattern.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/PropertyForm.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QScrollArea>
#include <QToolButton>

namespace diorama {
namespace {

using Spec = PropertySpec;
using Specs = std::vector<Spec>;
constexpr int longest = 4096;

Spec patternSpec() {
    return Spec::choice("pattern", Message::tr("Pattern"),
                        {{"blocks", Message::tr("Blocks")},
                         {"discs", Message::tr("Discs")},
                         {"diamonds", Message::tr("Diamonds")},
                         {"pipes", Message::tr("Pipes")},
                         {"stones", Message::tr("Stones")},
                         {"cracks", Message::tr("Cracks")},
                         {"clouds", Message::tr("Clouds")},
                         {"waves", Message::tr("Waves")},
                         {"hills", Message::tr("Hills")},
                         {"picture", Message::tr("Picture")}});
}

/// `inherited` holds what a layer has unless it says otherwise.
Specs materialSpecs(const Properties& inherited) {
    const auto colour = [&](const char* key, std::uint32_t rgb) {
        return Colour::parse(inherited[key].text()).value_or(Colour::rgb(rgb));
    };
    return {Spec::colour("dark", Message::tr("Dark colour"), colour("dark", 0x5A3519)),
            Spec::colour("light", Message::tr("Light colour"), colour("light", 0xE8C480)),
            Spec::real("noise", Message::tr("Noise"), inherited["noise"].number(0.3), 0, 1)};
}

Specs groundSpecs() {
    Specs specs = materialSpecs({});
    specs.insert(specs.end(), {Spec::integer("seed", Message::tr("Seed"), 1, 0, 1'000'000),
                               Spec::real("tone", Message::tr("Tone"), 0.3, -1, 2),
                               Spec::real("relief", Message::tr("Relief"), 1, 0, 3),
                               Spec::real("grime", Message::tr("Grime"), 0.4, 0, 1),
                               Spec::real("damp", Message::tr("Grime from below"), 0, 0, 1)});
    addPair(specs, "size", Message::tr("Width"), Message::tr("Height"), {64, 64}, 1, 1024);
    specs.push_back(Spec::flag("palette", Message::tr("Keep to the palette"), true));
    return specs;
}

Specs layerSpecs(const Properties& recipe, const Properties& layer) {
    const Properties ground = fieldValues(groundSpecs(), recipe);
    Specs specs = materialSpecs(recipe);
    specs.insert(specs.begin(), patternSpec());
    if (layer["pattern"] == "picture") {
        specs.push_back(Spec::text("text", Message::tr("Text")));
    }
    specs.push_back(Spec::flag("bright", Message::tr("Stays bright")));
    addPair(specs, "count", Message::tr("Columns"), Message::tr("Rows"), {1, 1}, 1, longest);
    const bool sized = layer.contains("size");
    addPair(specs, sized ? "size" : "gap", sized ? Message::tr("Shape's width") : Message::tr("Gap across"),
            sized ? Message::tr("Shape's height") : Message::tr("Gap down"), {}, 0, longest, Spec::Type::Real);
    specs.insert(
        specs.end(),
        {Spec::real(layer.contains("height") ? "height" : "raise", Message::tr("Relief"), 0, -32, 32),
         Spec::real("bevel", Message::tr("Bevel"), 0, 0, longest), Spec::real("chips", Message::tr("Chips"), 0, 0, 1),
         Spec::real("stagger", Message::tr("Stagger"), 0, 0, 1),
         Spec::real("jitter", Message::tr("Unevenness"), 0, 0, 1), Spec::real("amount", Message::tr("Amount"), 1, 0, 1),
         Spec::real("opacity", Message::tr("Opacity"), 1, 0, 1),
         Spec::real("vary", Message::tr("Variety of tone"), 0, 0, 1)});
    addPair(specs, "tone", Message::tr("Tone at the top"), Message::tr("Tone at the bottom"), {0.6, 0.6}, -1, 2,
            Spec::Type::Real);
    addPair(specs, "at", Message::verbatim("X"), Message::verbatim("Y"), {}, -longest, longest);
    addPair(specs, "area", Message::tr("Width"), Message::tr("Height"),
            {ground["size.0"].number(), ground["size.1"].number()}, 1, longest);
    return specs;
}

/// Where a layer lies, in its own colour.
QIcon layerIcon(const Properties& recipe, const Value& layer) {
    constexpr int side = 64;
    const Properties ground = fieldValues(groundSpecs(), recipe);
    const glm::ivec2 size(ground["size.0"].integer(), ground["size.1"].integer());
    const TexturePattern pattern(RecipeReader(layer, 1), size, {});
    const Colour colour = *Colour::parse(fieldValues(materialSpecs(recipe), layer.object())["light"].text());
    Image icon(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            icon.at(x, y) = pattern.at(glm::ivec2(x, y) * size / side) ? colour : Colour();
        }
    }
    return thumbnail(icon);
}

} // namespace

TextureForm::TextureForm() : list_(new QListWidget), fields_(new PropertyForm) {
    list_->setObjectName("layers");
    list_->setFixedHeight(150);
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(0);
    const auto addButton = [&](const char* icon, const Message& label,
                               const std::function<void(Value::List, int)>& change) {
        auto* button = new QToolButton;
        button->setObjectName(icon);
        button->setIcon(themedIcon(icon));
        button->setText(shown(label));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, [this, change] { change(recipe_["layers"].list(), chosenLayer()); });
        buttons->addWidget(button);
    };
    addButton("new", Message::tr("Add a layer"), [this](Value::List layers, int chosen) {
        layers.insert(layers.begin() + chosen + 1, Properties{{"count", 2}, {"gap", 12}, {"raise", 2}, {"bevel", 2}});
        changeLayers(std::move(layers), chosen + 1);
    });
    addButton("close", Message::tr("Remove the layer"), [this](Value::List layers, int chosen) {
        if (chosen >= 0) {
            layers.erase(layers.begin() + chosen);
            changeLayers(std::move(layers), chosen - 1);
        }
    });
    for (const int step : {-1, 1}) {
        addButton(step < 0 ? "up" : "down", step < 0 ? Message::tr("Move up") : Message::tr("Move down"),
                  [this, step](Value::List layers, int chosen) {
                      if (std::min(chosen, chosen + step) >= 0 && chosen + step < std::ssize(layers)) {
                          std::swap(layers[chosen], layers[chosen + step]);
                          changeLayers(std::move(layers), chosen + step);
                      }
                  });
    }
    auto* top = new QHBoxLayout;
    top->addWidget(list_);
    top->addLayout(buttons);
    auto* scroller = new QScrollArea;
    scroller->setWidget(fields_);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(scroller, 1);

    connect(list_, &QListWidget::currentRowChanged, this, &TextureForm::showFields);
    connect(fields_, &PropertyForm::edited, [this](const std::string& key) {
        const int chosen = chosenLayer();
        if (chosen < 0) {
            Q_EMIT edited(withField(recipe_, key, fields_->values()));
            return;
        }
        Value::List layers = recipe_["layers"].list();
        layers[chosen] = withField(layers[chosen].object(), key, fields_->values());
        changeLayers(std::move(layers), chosen);
    });
}

void TextureForm::present(const Properties& recipe) {
    recipe_ = recipe;
    const QSignalBlocker quiet(list_);
    const int row = list_->currentRow();
    const Spec patterns = patternSpec();
    list_->clear();
    list_->addItem(shown(Message::tr("Whole texture")));
    for (const Value& layer : recipe_["layers"].list()) {
        const auto pattern = std::ranges::find(patterns.choices, patterns.in(layer.object()).text(), &Choice::key);
        list_->addItem(new QListWidgetItem(layerIcon(recipe_, layer), shown(pattern->label)));
    }
    list_->setCurrentRow(std::clamp(row, 0, list_->count() - 1));
    showFields();
}

int TextureForm::chosenLayer() const {
    return std::max(list_->currentRow(), 0) - 1;
}

void TextureForm::showFields() {
    const Properties& object = chosenLayer() < 0 ? recipe_ : recipe_["layers"].at(chosenLayer()).object();
    const Specs specs = chosenLayer() < 0 ? groundSpecs() : layerSpecs(recipe_, object);
    fields_->present(specs, fieldValues(specs, object));
}

void TextureForm::changeLayers(Value::List layers, int chosen) {
    Properties recipe = recipe_;
    recipe.set("layers", std::move(layers));
    Q_EMIT edited(recipe);
    list_->setCurrentRow(chosen + 1);
}

} // namespace diorama
