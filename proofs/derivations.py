"""The derivations that the book prints. Each starts from a shipped formula, run on symbols."""

from collections.abc import Callable

import sympy as sp

from refml.classifiers.decisions import conditional_risk, zero_one
from refml.distributions import bernoulli, binomial, exponential, gaussian, multinomial, poisson, uniform
from refml.distributions import multivariate_gaussian as multivariate
from refml.numerics.moments import covariance, mean, variance
from refml.probability.categorical import frequency, posterior

from .chains import Chain, Derivation, Root
from .notation import k, meaning, x, y
from .symbolic import Expr, j, linear, m, n, over
from .symbolic import on_symbols as run

p, a, b, c, t, v, mu, lam, eta, theta = map(meaning, ["p", "a", "b", "c", "t", "v", "mu", "lam", "eta", "theta"])
LOGS = "the log of a product is a sum of logs"
SET_TO_ZERO = "set the derivative to 0"


def slope(of: Chain, name: str, tex: str, *steps: tuple[str, str]) -> Chain:
    return Chain(rf"\frac{{\partial \ell}}{{\partial {tex}}}", sp.diff(of.end, meaning(name)), list(steps))


def one_parameter(name: str, tex: str, log_p: Expr, mle: Expr, steps: list[list[tuple[str, str]]]) -> list[Chain]:
    """The log-likelihood, its derivative, and the derivative's root, which must be the shipped estimate."""
    ell = Chain(rf"\ell({tex})", over(log_p), steps[0])
    derivative = slope(ell, name, tex, *steps[1])
    return [ell, derivative, Root(rf"\hat {tex}", mle, steps[2], of=derivative, unknown=name)]


def bernoulli_mle() -> Derivation:
    ell = [
        ("Sum(x * log(p) + (1 - x) * log(1 - p))", LOGS),
        ("n * x_bar * log(p) + n * (1 - x_bar) * log(1 - p)", r"the $x_i$ add up to $n\bar x$"),
    ]
    derivative = [
        ("n * x_bar / p - n * (1 - x_bar) / (1 - p)", "differentiate each term"),
        ("n * (x_bar - p) / (p * (1 - p))", r"positive below $\bar x$, negative above"),
    ]
    log_p = sp.log(run(bernoulli.mass)(x.element, p))
    return Derivation(
        "$0 < p < 1$.",
        one_parameter("p", "p", log_p, run(bernoulli.mle)(x), [ell, derivative, [("x_bar", SET_TO_ZERO)]]),
    )


def binomial_mle() -> Derivation:
    ell = [("Sum(log(choose(t, x)) + x * log(p) + (t - x) * log(1 - p))", LOGS)]
    derivative = [
        ("Sum(x / p - (t - x) / (1 - p))", "the coefficient has no $p$ in it"),
        ("n * (x_bar - t * p) / (p * (1 - p))", "collect terms"),
    ]
    log_p, mle = sp.log(run(binomial.mass)(x.element, t, p)), run(binomial.mle)(x, t)
    chains = one_parameter("p", "p", log_p, mle, [ell, derivative, [("x_bar / t", SET_TO_ZERO)]])
    return Derivation("Each $x_i$ counts the heads in $t$ tosses, and $0 < p < 1$.", chains)


def poisson_mle() -> Derivation:
    ell = [
        ("Sum(x * log(lam) - lam - log(fact(x)))", LOGS),
        ("n * x_bar * log(lam) - n * lam - Sum(log(fact(x)))", "sum each term"),
    ]
    derivative = [
        ("n * x_bar / lam - n", r"the last term has no $\lambda$ in it"),
        ("n * (x_bar - lam) / lam", r"positive below $\bar x$, negative above"),
    ]
    log_p, mle = sp.log(run(poisson.mass)(x.element, lam)), run(poisson.mle)(x)
    return Derivation(
        r"$\lambda > 0$.", one_parameter("lam", r"\lambda", log_p, mle, [ell, derivative, [("x_bar", SET_TO_ZERO)]])
    )


def exponential_mle() -> Derivation:
    ell = [("Sum(log(lam) - lam * x)", "the log of the density"), ("n * log(lam) - lam * n * x_bar", "sum each term")]
    derivative = [("n / lam - n * x_bar", r"it falls as $\lambda$ grows")]
    log_p, mle = run(exponential.log_density)(x.element, lam), run(exponential.mle)(x)
    chains = one_parameter("lam", r"\lambda", log_p, mle, [ell, derivative, [("1 / x_bar", SET_TO_ZERO)]])
    return Derivation(r"$\lambda > 0$ and $\bar x > 0$.", chains)


def uniform_mle() -> Derivation:
    ell = Chain(
        r"\ell(a, b)",
        over(sp.log(run(uniform.density)(a, b))),
        [("-n * log(b - a)", "every point has the same density")],
    )
    lower = slope(ell, "a", "a", ("n / (b - a)", r"never 0, so raise $a$ to $\min x_i$"))
    upper = slope(ell, "b", "b", ("-n / (b - a)", r"never 0, so lower $b$ to $\max x_i$"))
    return Derivation(r"$a \le \min x_i < \max x_i \le b$. Otherwise the likelihood is 0.", [ell, lower, upper])


def categorical_mle() -> Derivation:
    log_p = sp.log(run(multinomial.mass)(k, [theta])) - sp.log(run(multinomial.mass)(k, [sp.Integer(1)]))
    ell = Chain(
        r"\ell(\theta)", log_p, [("Faces(k * log(theta))", r"dropping the coefficient, which has no $\theta$ in it")]
    )
    lagrangian = Chain(
        r"\mathcal L",
        ell.end - meaning("nu") * (over(theta) - 1),
        [
            ("Faces(k * log(theta)) - nu * (Faces(theta) - 1)", r"a multiplier $\nu$ for the constraint"),
            ("Faces(k * log(theta) - nu * theta) + nu", r"one term for each $\theta_j$"),
        ],
    )
    (total,) = lagrangian.end.atoms(sp.Sum)
    derivative = Chain(
        r"\frac{\partial \mathcal L}{\partial \theta_j}",
        total.function.diff(theta),
        [("k / theta - nu", r"0 at $\theta_j = n_j / \nu$")],
    )
    (stationary,) = sp.solve(derivative.end, theta)
    constraint = Chain(
        r"\textstyle\sum_j \theta_j - 1", over(stationary, j) - 1, [("rolls / nu - 1", r"0 at $\nu = n$")]
    )
    (multiplier,) = sp.solve(constraint.end, meaning("nu"))
    shipped = run(frequency)(k.element, meaning("rolls"), 0, m)
    at_multiplier = Chain(
        r"\frac{\partial \mathcal L}{\partial \theta_j}",
        derivative.end.subs(meaning("nu"), multiplier),
        [("k / theta - rolls", r"put in $\nu = n$")],
    )
    root = Root(r"\hat\theta_j", shipped, [("k / rolls", SET_TO_ZERO)], of=at_multiplier, unknown="theta")
    conditions = r"Face $j$ came up $n_j > 0$ times in $n$ rolls, every $\theta_j > 0$, and $\sum_j \theta_j = 1$."
    return Derivation(conditions, [ell, lagrangian, derivative, constraint, at_multiplier, root])


def _gaussian_likelihood() -> Chain:
    steps = [
        ("Sum(-log(2 * pi * v) / 2 - (x - mu) ** 2 / (2 * v))", "the log of the density"),
        ("-(n / 2) * log(2 * pi * v) - 1 / (2 * v) * Sum((x - mu) ** 2)", "sum each term"),
    ]
    return Chain(r"\ell(\mu, \sigma^2)", over(run(gaussian.log_density)(x.element, mu, v)), steps)


def gaussian_mle() -> Derivation:
    ell = _gaussian_likelihood()
    by_mean = slope(
        ell,
        "mu",
        r"\mu",
        ("1 / v * Sum(x - mu)", "the chain rule"),
        ("n / v * (x_bar - mu)", r"the $x_i$ add up to $n\bar x$"),
    )
    by_variance = Chain(
        r"\frac{\partial \ell}{\partial \sigma^2}",
        sp.diff(over(run(gaussian.log_density)(x.element, meaning("x_bar"), v)), v),
        [("-n / (2 * v) + 1 / (2 * v**2) * Sum((x - x_bar) ** 2)", r"at $\mu = \hat\mu$")],
    )
    best_mean = Root(
        r"\hat\mu", run(mean)(x), [("x_bar", r"the root, whatever $\sigma^2$ is")], of=by_mean, unknown="mu"
    )
    best_variance = Root(
        r"\hat\sigma^2", run(variance)(x), [("1 / n * Sum((x - x_bar) ** 2)", SET_TO_ZERO)], of=by_variance, unknown="v"
    )
    return Derivation(
        r"$\sigma^2 > 0$, and the $x_i$ are not all equal.", [ell, by_mean, best_mean, by_variance, best_variance]
    )


def gaussian_gap() -> Derivation:
    top = over(run(gaussian.log_density)(x.element, run(mean)(x), run(variance)(x)))
    squares = Chain(
        r"\sum_{i=1}^n (x_i - \mu)^2",
        over((x.element - mu) ** 2),
        [
            ("Sum(((x - x_bar) + (x_bar - mu)) ** 2)", r"go by way of $\bar x$"),
            ("n * s2 + n * (x_bar - mu) ** 2", r"the cross terms add up to 0"),
        ],
    )
    gap = Chain(
        r"\ell(\hat\mu, \hat\sigma^2) - \ell(\mu, \sigma^2)",
        top - _gaussian_likelihood().start,
        [("n / 2 * (s2 / v - 1 - log(s2 / v) + (x_bar - mu) ** 2 / v)", r"not negative, as $\log u \le u - 1$")],
    )
    return Derivation(r"$\sigma^2 > 0$ and $\hat\sigma^2 > 0$.", [squares, gap])


def variance_shortfall() -> Derivation:
    steps = [
        ("1 / n * Sum((x - x_bar) ** 2)", "the MLE"),
        ("1 / n * Sum(((x - mu) - (x_bar - mu)) ** 2)", r"measure from the true mean $\mu$"),
        ("1 / n * Sum((x - mu) ** 2) - (x_bar - mu) ** 2", "expand, and collect"),
    ]
    return Derivation(r"$n \ge 1$.", [Chain(r"\hat\sigma^2", run(variance)(x), steps)])


def bivariate_mle() -> Derivation:
    form = "a * (x - mu1) ** 2 + 2 * c * (x - mu1) * (y - mu2) + b * (y - mu2) ** 2"
    log_p = run(multivariate.log_density)(2, -sp.log(a * b - c**2), sp.sqrt(meaning(form)))
    ell = Chain(
        r"\ell",
        over(log_p),
        [(f"-n * log(2 * pi) + n / 2 * log(a * b - c**2) - 1 / 2 * Sum({form})", "the log of the density")],
    )
    chains = [
        ell,
        slope(
            ell, "mu1", r"\mu_1", ("n * a * (x_bar - mu1) + n * c * (y_bar - mu2)", r"0 at $\mu = (\bar x, \bar y)$")
        ),
        slope(ell, "mu2", r"\mu_2", ("n * c * (x_bar - mu1) + n * b * (y_bar - mu2)", "and so is this")),
        slope(
            ell,
            "a",
            "a",
            ("n / 2 * (b / (a * b - c**2)) - 1 / 2 * Sum((x - mu1) ** 2)", r"the fraction is $\Sigma_{11}$"),
        ),
        slope(
            ell,
            "b",
            "b",
            ("n / 2 * (a / (a * b - c**2)) - 1 / 2 * Sum((y - mu2) ** 2)", r"the fraction is $\Sigma_{22}$"),
        ),
        slope(
            ell, "c", "c", ("n * (-c / (a * b - c**2)) - Sum((x - mu1) * (y - mu2))", r"the fraction is $\Sigma_{12}$")
        ),
    ]
    precision = sp.Matrix(2, 2, lambda r, s: linear(run(covariance)((x, y)[r], (x, y)[s]))).adjugate()
    det = precision.det()
    fitted = {a: precision[0, 0] / det, b: precision[1, 1] / det, c: precision[0, 1] / det}
    fitted |= {meaning("mu1"): linear(run(mean)(x)), meaning("mu2"): linear(run(mean)(y))}
    gradient = sum(
        sp.Symbol(f"direction{r}") * sp.cancel(linear(chain.end).xreplace(fitted)) for r, chain in enumerate(chains[1:])
    )
    stationary = Chain(r"\nabla \ell", gradient, [("0", r"at $\hat\mu$ and $\hat\Sigma$")])
    conditions = r"$d = 2$, with rows $(x_i, y_i)$. "
    conditions += r"$\Sigma^{-1}$ is positive definite, with diagonal $a, b$ and other entry $c$."
    return Derivation(conditions, [*chains, stationary])


def beta_map() -> Derivation:
    log_posterior = over(sp.log(run(bernoulli.mass)(x.element, p))) + meaning("log(p**alpha * (1 - p) ** alpha)")
    steps = [
        ("Sum(x * log(p) + (1 - x) * log(1 - p)) + alpha * log(p) + alpha * log(1 - p)", "likelihood, then prior"),
        (
            "(n * x_bar + alpha) * log(p) + (n - n * x_bar + alpha) * log(1 - p)",
            r"as if with $\alpha$ more of each side",
        ),
    ]
    ell = Chain(r"\ell(p) + \log \text{prior}", log_posterior, steps)
    derivative = Chain(
        r"\frac{\partial}{\partial p}",
        ell.end.diff(p),
        [("(n * x_bar + alpha - (n + 2 * alpha) * p) / (p * (1 - p))", "differentiate, and collect")],
    )
    smoothed = run(frequency)(over(x.element), n, meaning("alpha"), 2)
    root = Root(
        r"\hat p_\text{MAP}",
        smoothed,
        [("(n * x_bar + alpha) / (n + 2 * alpha)", "the smoothed frequency")],
        of=derivative,
        unknown="p",
    )
    return Derivation(
        r"The prior is $\text{Beta}(\alpha + 1, \alpha + 1)$ less its constant, $\alpha > 0$, and $0 < p < 1$.",
        [ell, derivative, root],
    )


def optimality_gap() -> Derivation:
    beliefs = dict(enumerate(run(posterior)([1 - eta, eta], [1, 1])))
    risks = [run(conditional_risk)(beliefs, zero_one, decision) for decision in (0, 1)]
    right = {name: 1 - meaning(name) * risks[1] - (1 - meaning(name)) * risks[0] for name in "fg"}
    one = Chain(r"P(g(x) = Y \mid x)", right["g"], [("g * eta + (1 - g) * (1 - eta)", "right on a 1, or right on a 0")])
    steps = [
        ("eta * (f - g) + (1 - eta) * ((1 - f) - (1 - g))", "the same for $f$, and subtract"),
        ("(2 * eta - 1) * (f - g)", "collect terms"),
    ]
    conditions = (
        r"The labels are 0 and 1. At one $x$, write $\eta = P(Y = 1 \mid x)$, and $f$ and $g$ for the two answers."
    )
    return Derivation(
        conditions, [one, Chain(r"P(f(x) = Y \mid x) - P(g(x) = Y \mid x)", right["f"] - right["g"], steps)]
    )


def lda_is_linear() -> Derivation:
    one, zero = (run(gaussian.log_density)(meaning("point"), meaning(name), v) for name in ("mu1", "mu0"))
    steps = [
        ("((point - mu0) ** 2 - (point - mu1) ** 2) / (2 * v)", "the constants cancel"),
        ("(mu1 - mu0) / v * (point - (mu0 + mu1) / 2)", "and so do the terms in $x^2$"),
    ]
    return Derivation(
        r"One feature, and one variance $\sigma^2 > 0$ for both classes.",
        [Chain(r"\log \frac{p(x \mid 1)}{p(x \mid 0)}", one - zero, steps)],
    )


DERIVATIONS: dict[str, Callable[[], Derivation]] = {
    make.__name__: make
    for make in (
        bernoulli_mle, binomial_mle, poisson_mle, exponential_mle, uniform_mle, categorical_mle, gaussian_mle,
        gaussian_gap, variance_shortfall, bivariate_mle, beta_map, optimality_gap, lda_is_linear,
    )
}  # fmt: skip
