#include "judge/figures/growth.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kata {
namespace {

// Functions, so that a model can be made before main.
Term constant() {
  return {"", [](double) { return 1.0; }};
}
Term nothing() {
  return {"", [](double) { return 0.0; }};
}
Term linear() {
  return {"N", [](double n) { return n; }};
}

std::vector<Curve> curvesOf(const Model& model) {
  std::vector<Curve> curves;
  for (const Term& term : model.terms) curves.push_back(term.value);
  return curves;
}

std::string withMinus(const std::string& text) { return replaceAll(replaceAll(text, "+ -", "− "), "-", "−"); }

}  // namespace

std::string Model::formula() const {
  Words parts{fixed.text};
  for (std::size_t i = 0; i < terms.size(); ++i)
    parts.push_back(join({std::string(1, static_cast<char>('a' + i)), terms[i].text}, "·"));
  return join(parts, " + ");
}

const Model& powerModel() {
  static const Model model{"power", nothing(), {constant(), {"ln N", [](double n) { return std::log(n); }}}};
  return model;
}

const Model& exponentialModel() {
  static const Model model{"exponential", nothing(), {constant(), linear()}};
  return model;
}

const Model& factorialModel() {
  static const Model model{
      "factorial", {"ln N!", [](double n) { return std::lgamma(n + 1); }}, {constant(), linear()}};
  return model;
}

Fit::Fit(const Model& itsModel, std::vector<Point> itsPoints)
    : model(&itsModel), points(std::move(itsPoints)) {
  std::vector<Point> rest = points;
  for (Point& point : rest) point.y = std::log(point.y) - model->fixed.value(point.x);
  weights = leastSquares(rest, curvesOf(*model));
}

double Fit::logAt(double n) const {
  double sum = model->fixed.value(n);
  for (std::size_t i = 0; i < weights.size(); ++i) sum += weights[i] * model->terms[i].value(n);
  return sum;
}

double Fit::at(double n) const { return std::exp(logAt(n)); }

double Fit::squaredError() const {
  double sum = 0;
  for (const auto& [n, value] : points) sum += std::pow(std::log(value) - logAt(n), 2);
  return sum;
}

Interval Fit::intervalAt(double n) const {
  const auto freedom = static_cast<double>(points.size() - weights.size());
  const double margin = studentsT(freedom, 0.975) *
                        std::sqrt(squaredError() / freedom * (1 + leverage(points, curvesOf(*model), n)));
  return {std::exp(logAt(n) - margin), std::exp(logAt(n) + margin)};
}

std::string Fit::coefficients() const {
  Words parts;
  for (std::size_t i = 0; i < weights.size(); ++i)
    parts.push_back(fmt::format("{} = {:.5g}", static_cast<char>('a' + i), weights[i]));
  return withMinus(join(parts, ", "));
}

std::string Fit::arithmetic(double n) const {
  Words parts{model->fixed.text.empty() ? "" : fmt::format("{:.3f}", model->fixed.value(n))};
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const Term& term = model->terms[i];
    parts.push_back(fmt::format("{:.5g}", weights[i]) +
                    (term.text.empty() ? "" : fmt::format(" × {:.7g}", term.value(n))));
  }
  return withMinus(fmt::format("{} = {:.3f}", join(parts, " + "), logAt(n)));
}

}  // namespace kata
