(* Conjugate updates, smoothing as a MAP estimate, and one round of EM. A prior is a log-density less its constant. *)
Require Import Reals List Lia Lra Sums Shipped Probability Likelihood.
Open Scope R_scope.

Definition log_beta a b p := (a - 1) * ln p + (b - 1) * ln (1 - p).
Definition log_gamma shape rate x := (shape - 1) * ln x - rate * x.

Theorem beta_is_conjugate : forall xs a b p, (forall x, In x xs -> (x <= 1)%nat) -> 0 < p < 1 ->
  log_beta a b p + sum (fun x => ln (bernoulli_mass x p)) xs
  = log_beta (a + sum INR xs) (b + INR (length xs) - sum INR xs) p.
Proof.
  intros xs a b p Hx Hp. rewrite (sum_linear _ INR (fun _ => 1) (ln p - ln (1 - p)) (ln (1 - p))).
  - rewrite sum_const. unfold log_beta. ring.
  - intros x H. unfold bernoulli_mass. rewrite ln_coin by auto. simpl. ring.
Qed.

Theorem gamma_is_conjugate : forall ks shape rate, exists constant, forall x, 0 < x ->
  log_gamma shape rate x + sum (fun k => ln (poisson_mass k x)) ks
  = log_gamma (shape + sum INR ks) (rate + INR (length ks)) x + constant.
Proof.
  intros. exists (sum (fun k => ln (/ INR (fact k))) ks). intros x Hx.
  rewrite (sum_ext _ (fun k => ln (/ INR (fact k)) + (ln x * INR k + - x))).
  - rewrite !sum_plus, sum_scale, sum_const. unfold log_gamma. ring.
  - intros k _. pose proof (Rinv_0_lt_compat _ (INR_fact_lt_0 k)). pose proof (pow_lt x k Hx). pose proof (exp_pos (- x)).
    unfold poisson_mass, Rdiv. rewrite !ln_mult, ln_pow, ln_exp by (auto using Rmult_lt_0_compat). ring.
Qed.

Theorem gaussian_is_conjugate : forall xs m v noise, 0 < v -> 0 < noise ->
  let precision := 1 / v + INR (length xs) / noise in
  exists constant, forall mu,
  gaussian_log_density mu m v + sum (fun x => gaussian_log_density x mu noise) xs
  = gaussian_log_density mu ((m / v + sum (fun x => x) xs / noise) / precision) (1 / precision) + constant.
Proof.
  intros xs m v noise Hv Hn precision. pose proof (pos_INR (length xs)).
  set (m' := (m / v + sum (fun x => x) xs / noise) / precision).
  assert (E : forall mu, sum (fun x => gaussian_log_density x mu noise) xs
              = - ln (2 * PI * noise) / 2 * sum (fun _ => 1) xs + - / (2 * noise) * sum (fun x => (x - mu) ^ 2) xs).
  { intros. apply sum_linear. intros. unfold gaussian_log_density. field. lra. }
  exists (gaussian_log_density 0 m v + sum (fun x => gaussian_log_density x 0 noise) xs
          - gaussian_log_density 0 m' (1 / precision)).
  intros mu. rewrite !E, !squares_expand. unfold gaussian_log_density, m', precision. field. repeat split; nra.
Qed.

(* Under a Dirichlet prior with every parameter alpha + 1, the log-posterior is the sum of (count + alpha) ln theta. *)
Theorem smoothing_is_the_map_estimate : forall X (xs : list X) (count theta : X -> R) alpha,
  xs <> nil -> 0 < alpha -> (forall x, 0 <= count x /\ 0 < theta x) -> sum theta xs = 1 ->
  sum (fun x => (count x + alpha) * ln (theta x)) xs
  <= sum (fun x => (count x + alpha) * ln (frequency (count x) (sum count xs) alpha (length xs))) xs.
Proof.
  intros X xs count theta alpha Hx Ha Hpos Hone. apply length_positive in Hx.
  pose proof (sum_nonneg count xs (fun x _ => proj1 (Hpos x))).
  eapply Rle_trans; [apply (categorical_mle_is_maximum X xs (fun x => count x + alpha)) |]; auto.
  - rewrite sum_plus, sum_const. nra.
  - intros x _. specialize (Hpos x). lra.
  - apply Req_le, sum_ext. intros. rewrite sum_plus, sum_const. do 2 f_equal. unfold frequency. field. nra.
Qed.

(* A mixture is its weights, and each component's density at each point. `updated` is the shipped posterior. *)
Section EM.
Context {X K : Type} (xs : list X) (components : list K) (w w' : K -> R) (p p' : X -> K -> R).
Hypothesis some : components <> nil.
Hypothesis positive : forall x k, 0 < w k * p x k /\ 0 < w' k * p' x k.

Definition log_likelihood w p := sum (fun x : X => ln (evidence components w (p x))) xs.
Definition weighted w' p' := sum (fun x => sum (fun k => updated components w (p x) k * ln (w' k * p' x k)) components) xs.

Lemma sum_positive (f : K -> R) : (forall k, 0 < f k) -> 0 < sum f components.
Proof.
  intros H. destruct components as [| k rest]; [congruence | simpl].
  pose proof (H k). pose proof (sum_nonneg f rest (fun k _ => Rlt_le _ _ (H k))). lra.
Qed.

Theorem em_never_lowers_the_likelihood : weighted w p <= weighted w' p' -> log_likelihood w p <= log_likelihood w' p'.
Proof.
  intros M. enough (log_likelihood w p + weighted w' p' <= log_likelihood w' p' + weighted w p) by lra.
  unfold log_likelihood, weighted. rewrite <- !sum_plus. apply sum_le. intros x _. unfold updated.
  pose proof (sum_positive _ (fun k => proj1 (positive x k)) : 0 < evidence components w (p x)) as He.
  pose proof (sum_positive _ (fun k => proj2 (positive x k)) : 0 < evidence components w' (p' x)) as He'.
  set (e := evidence components w (p x)) in *. set (e' := evidence components w' (p' x)) in *.
  assert (G : sum (fun k => w k * p x k / e * ln (w' k * p' x k)) components
              <= sum (fun k => w k * p x k / e * ln (w k * p x k)
                               + ((ln e' - ln e - 1) / e * (w k * p x k) + / e' * (w' k * p' x k))) components).
  { apply sum_le. intros k _. destruct (positive x k) as [A B]. set (a := w k * p x k) in *. set (b := w' k * p' x k) in *.
    pose proof (ln_tangent _ _ (Rdiv_lt_0_compat _ _ A He) (Rdiv_lt_0_compat _ _ B He')) as T. unfold Rdiv in *.
    rewrite (ln_mult a), (ln_mult b), !ln_Rinv in T by auto using Rinv_0_lt_compat. lra. }
  rewrite !sum_plus, !sum_scale in G. fold (evidence components w (p x)) (evidence components w' (p' x)) e e' in G.
  replace ((ln e' - ln e - 1) / e * e + / e' * e') with (ln e' - ln e) in G by (field; lra). lra.
Qed.
End EM.
